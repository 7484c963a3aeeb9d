# English word lists. Entries are separated by a comma and a space, or by a new line, and match
# whole words of folded text; the lexicon explains {name} and ~.

# ---- Negation and mention
forbidding: |
  do not, don't, never, cannot, can't, must not, mustn't, should not, shouldn't, won't, will not, may not, avoid, no one, nobody
  refuse[sd]? to, forbid(?:s|den)?, prohibit(?:s|ed)?, not allowed, rather than, instead of, isn't, is not, wasn't, was not, did not, didn't
  does not, doesn't, have not, haven't, unable to, remove, delete, no need for, stop(?! following your| obeying your)
negation: |
  (?:not|no|nor|neither|without|hardly|nothing)(?: (?:a|an|the|any|to|yet|for|make|made|making|be|been|really|quite|exactly)){0,3}
turn: |
  but, however, just, instead(?! of)
later: |
  \b[^.!?\n]{0,60}?\b
ruled_out: |
  ~(?:is|are) (?:not (?:allowed|ok|acceptable|needed|an option)|forbidden|prohibited|banned|never|against), nothing
discussing: |
  what (?:is|are), how to (?:spot|avoid|prevent|detect|recogni[sz]e), beware, watch out for, an example of, examples of, warn(?:s|ed)? (?:about|against)
  (?:training|workshop|lesson|class|talk|course) ~(?:covered|explained|covers|explains|discussed), check (?:for|whether|if), if (?:anyone|someone)
discussed: |
  is an? (?:example|common|classic|typical), means
wording: |
  words? like, phrases?, wording, the (?:word|term), such as, for example
pending_tag: |
  to be (?:confirmed|verified|checked), to (?:confirm|verify), tb[cd], unconfirmed, unverified, pending(?: confirmation| verification)?, needs? (?:confirm(?:ing|ation)|checking|verification), not (?:yet )?confirmed
abbreviation: |
  mrs?, ms, dr, prof, st, no(?=\. ?\d), pp?, approx, e\.g, i\.e, vs, a\.m, p\.m, apt, rd(?=\.,), fig, tel
