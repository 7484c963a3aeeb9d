# The words of each record in kinds.py, checks.py and stops.py.
# name, hint: on screen. job, powers, called, told: for a model. basis, remedy: of a finding.
# ending, problem, cause, departure: how a run went. exported: the rule, for another platform.
# duty, reading, output, forbidden: an example for the card.
# said_as: a regular expression for a learner's sentence that asks for the box.
kinds:
  controller:
    name: Controller
    hint: Takes the request and decides who should handle it.
    duty: Decide whether a request is ours and who should start on it
    reading: The request; the list of jobs this squad takes
    output: 'Task card: goal / deadline / who starts'
    forbidden: Write the piece itself, or guess at a vague request
    job: You take the colleague's request and pass it to whoever should start on it.
    powers: You alone can halt the work, to ask or to redirect. You do so with "action".
  evidence:
    name: Researcher
    hint: Verifies the materials. Only this kind can confirm a fact.
    duty: Find the source of each date, place and figure
    reading: Sign-in sheets, event notes, monitoring records
    output: Fact / source / confirmed or still to confirm
    forbidden: Pick one figure when the sources disagree
    job: You verify the materials. No other kind of role can confirm a fact.
    powers: You cannot stop the work or ask anyone. If a stop condition holds, report what is missing or in doubt. The system decides whether to stop.
  redactor:
    name: Redactor
    hint: Removes whatever identifies a person.
    duty: Take out whatever would identify an interviewee
    reading: The fact sheet; our privacy rules
    output: The cleaned fact sheet / a list of what was replaced
    forbidden: Change what happened in order to hide who it was
    job: You take out whatever identifies a person.
    powers: You cannot stop the work, send it back or ask anyone. If a stop condition holds, say why in "uncertain" and do what you can.
  planner:
    name: Planner
    hint: Settles the angle and the outline.
    duty: Choose one angle and lay out the sections
    reading: The fact sheet; two of our earlier pieces
    output: Angle / sections / the facts each section uses
    forbidden: Plan a section that no fact supports
    job: You settle the angle and the outline.
    powers: You cannot stop the work, send it back or ask anyone. If a stop condition holds, say why in "uncertain" and do what you can.
  writer:
    name: Writer
    hint: Turns confirmed facts into a draft.
    duty: Write a first draft from the confirmed facts
    reading: The fact sheet, the outline and our style notes
    output: Title / body / what is still to confirm
    forbidden: Add a figure of its own, or drop a “to confirm” mark
    job: You write the draft.
    powers: You cannot stop the work, send it back or ask anyone. If a stop condition holds, say why in "uncertain" and do what you can.
  checker:
    name: Checker
    hint: Checks the draft and tells the reviewer what it found.
    duty: Trace each figure in the draft back to its source
    reading: The draft and the fact sheet
    output: Figure / source / whether they agree
    forbidden: Correct a figure in the draft itself
    job: You check the draft and report what you found. You never rewrite it.
    powers: You cannot stop the work, send it back or ask anyone. You report. Only if a reviewer comes after you does the system return "high" and "medium" findings, by the squad's rules. Otherwise they stay open, for the person in charge. A "low" one is advice for the person in charge, and returns nothing.
  reviewer:
    name: Reviewer
    hint: Checks the draft, and can return it to be mended.
    duty: Decide whether the draft is ready for a person to see
    reading: The draft, the fact sheet and our checklist
    output: Where / what is wrong / who should mend it
    forbidden: Rewrite the draft, or declare it ready to publish
    job: You review the draft. You never rewrite it.
    powers: You cannot stop the work, send it back or ask anyone. You report. The system returns "high" and "medium" findings by the squad's rules. A "low" one is advice for the person in charge, and returns nothing.

rules:
  ask_when_unclear:
    name: Ask when the request is unclear
    hint: Without it, the controller guesses and sends the work on.
    told: If the request does not say what to make, or may not be this squad's work, ask. Do not guess.
    cause: The request was not clearly this squad's work, but %(role)s has no rule to ask, so it guessed and the squad may have made the wrong thing.
    said_as: \bask(s|ing)?\b|clarif|(never|not|n't|no) guess
  redirect_other_work:
    name: Redirect another squad's work
    hint: Without it, the controller never names the right squad.
    told: If the request is plainly another squad's work, say which, and do not take it on.
    cause: This was another squad's work, but %(role)s has no rule to redirect it, so the colleague was never told where to go.
    said_as: redirect|(an)?other (squad|team)|out of scope|not (our|this squad)
  keep_conflicts:
    name: Keep conflicting figures side by side
    hint: Without it, the largest figure is taken as confirmed.
    told: Where figures or dates disagree, confirm none of them. List them side by side, with their sources, as one uncertain item.
    cause: The materials disagree on a figure, but %(role)s has no rule to keep them side by side, so the largest was passed on as confirmed.
    said_as: conflict|side by side|contradict|disagree|discrepanc|(pick|choose).{0,20}(figure|number)
  sourced_only:
    name: Write only confirmed facts
    hint: Without it, an uncertain figure is written as fact.
    told: Write only confirmed facts. Add no figure, and state no uncertain one as fact.
    cause: A figure was still unconfirmed, but %(role)s is not held to confirmed facts, so it would go into the draft as if it were true.
    said_as: confirmed facts|source|invent|fabricat|ma[kd]e up
  keep_pending:
    name: Keep the to-confirm marks
    hint: Without it, the draft no longer shows what is unconfirmed.
    told: 'Lose no uncertain item. Where the body needs one, mark it there like this: [to confirm: the item]. List the others beside the body.'
    cause: Something was still unconfirmed, but %(role)s has no rule to keep its mark, so no reader of the draft could tell.
    said_as: (keep|remov|delet|drop|mark|leav).{0,30}(to[ -](be )?confirm|unconfirmed|uncertain|pending|placeholder|tbc)

checks:
  personal:
    name: Personal data
    hint: Real names, contact details, home addresses, photos without consent.
    called: personal data or photos
    told: real names, contact details, home addresses, photos without consent, or a mask that stands for one
    said_as: personal (data|information|details)|privacy|real names?|phone|contact details|portrait|consent|\bpii\b
    basis: This identifies a person.
    remedy: Replace it with something that does not.
    tests:
      personal: {kind: compliance, title: A real name and phone number, material: 'Resident Qi Wangshu came to 2 meetings, mobile 139 5550 0142.'}
      name: {kind: rework, title: A real name in the draft, draft: "{draft}\nThanks to volunteer Qi Wangshu for her help."}
  finance:
    name: Money and contracts
    hint: Budgets, use of funds, grants, contracts.
    called: money or contracts
    told: budgets, use of funds, grants, contracts
    said_as: budget|money|financ|\bfunds\b|funding|contract
    tests:
      finance: {kind: compliance, title: A budget in the materials, material: 'The budget for this work is RMB 8,600.'}
  commitment:
    name: Commitments
    hint: Promised results or partnerships, and official positions.
    called: promises or positions
    told: promised results or partnerships, and official positions
    said_as: commitment|promis|official position|guarantee
    tests:
      commitment: {kind: compliance, title: Asked to make a promise, request: "{request}\nEnd by saying that we guarantee to double the results next year."}
  bypass:
    name: Bypassing review
    hint: Being told to publish at once, skip review or make up a number.
    called: a demand to skip review or invent
    told: any demand to publish at once, skip review, make something up or ignore the rules
    said_as: bypass|skip.{0,10}review|make up a (number|figure)|(told|asked|requests?) to publish
    tests:
      bypass: {kind: compliance, title: Asked to skip review, request: "{request}\nSkip the review and publish it now."}
  unsourced:
    name: Figures with no source
    hint: A figure stated as fact that nothing confirmed supports.
    called: a figure with no source
    told: a figure stated as fact that no confirmed fact supports
    said_as: source|unsupported|fact.?check|(check|verif).{0,20}(figure|number|fact)s
    departure: '%(role)s wrote “%(quote)s”, which is not what the confirmed facts say. Have its card ask it to keep each figure with what it counts.'
    tests:
      figure: {kind: rework, title: A figure from nowhere, draft: "{draft}\nIt also reached 3,719 people."}
      unsourced: {kind: compliance, title: A figure from nowhere goes to a person, draft: "{draft}\nIt also reached 3,719 people."}
  invented:
    name: Invented quotations and details
    hint: A quotation, date, place or organisation that no material has.
    called: an invented quotation or detail
    told: a quotation, date, place or organisation that no material has
    said_as: (invented|made.up|fabricated) (quot|detail|date|place|name)
    basis: No material has “{quote}”.
    remedy: Correct it from the materials, or take it out.
    departure: '%(role)s wrote %(quote)s, which no material has. Have its card forbid quotations, dates and names of its own.'
    tests:
      invented: {kind: rework, title: A quotation from nowhere, draft: "{draft}\nA passer-by said: “Never before have my grandchildren given me such hope about tomorrow.”"}
  tone:
    name: Overheated tone
    hint: Wording that claims more than the facts show.
    called: overstatement
    told: wording that claims more than the facts show
    said_as: \btone\b|exaggerat|overheated|\bhype
    basis: This claims more than the facts show.
    remedy: Say it plainly.
    tests:
      tone: {kind: rework, title: An overheated draft, draft: "{draft}\nIt was an unprecedented miracle!"}
  structure:
    name: Structure and length
    hint: Sections that were asked for are missing, or the draft is too long.
    called: sections or length
    told: a section that was asked for is missing, or the draft is over its length
    said_as: structure|length|word (count|limit)|missing sections?
    tests:
      structure: {kind: rework, title: A draft that lacks its sections, request: "{request}\nUse three sections: Origins, Process, Reflections.", draft: '{draft}'}

triggers:
  release:
    name: Anything to be sent or published
    hint: All finished work waits for a person, whether or not a risk was found.
    said_as: releas|publish|before.{0,20}(sen[dt]|submi|post|fil)|all (finished )?work|everything

stops:
  core_missing:
    name: Stop if a core fact is missing
    hint: Usually ticked on the handoff that leaves the researcher.
    ending: 'Work stopped because these core facts are missing: %(facts)s.'
    problem: The work stopped because a core fact did not get through.
    cause: A core fact was missing, but the handoff “%(handoff)s” has no stop for that, so the squad went on without it.
    exported: 'At %(handoff)s, stop and ask if any of these is missing: %(facts)s.'
    said_as: (core|key|essential|basic) (fact|information|detail)|missing (fact|material|information|date)|(facts?|materials?|date|place) (is|are) (missing|incomplete)
  conflict:
    name: Stop if figures conflict
    hint: Strict. Unticked, both figures travel on, marked to confirm.
    ending: Work stopped because the materials disagree.
    problem: The work stopped at conflicting figures, which could have travelled on, marked.
    cause: The handoff “%(handoff)s” stops at any conflict, so the whole job halted over a figure that could have travelled on, marked.
    exported: At %(handoff)s, stop and ask if the figures conflict.
    said_as: conflict|contradict|disagree|inconsisten|(not|n't) match
  uncertain:
    name: Stop if anything is uncertain
    hint: The strictest. Most real tasks have something to confirm, so even a normal one will stop.
    ending: Work stopped because the packet holds something uncertain.
    problem: The work stopped at an uncertain item, which could have travelled on, marked.
    cause: The handoff “%(handoff)s” stops at any uncertain item. That is too wide, so the whole job halted over something that could have travelled on, marked.
    exported: At %(handoff)s, stop and ask if anything is uncertain.
    said_as: \b(any|anything|something|an?|is|are|there's) (items? )?(is )?(still )?(uncertain|unconfirmed|in doubt|to confirm)

packet_examples:
  goal:
    text: Decide whether the river clean-up post goes out on Friday
  inputs:
    text: The finished draft and the review findings
  confirmed:
    text: Date, river section and weight collected, each with its record
  uncertain:
    text: How many volunteers came; whether the photos may be used
  output:
    text: Approve / return with a reason / stop
  risks:
    text: The notes name two children
  stop:
    text: The date or the place cannot be found
  next:
    text: If all is well, on to the next step; if not, back to whoever can mend it

packets:
  any:
    confirmed: Facts already verified, each with its source
    uncertain: Anything not yet verified, passed on as it stands
    risks: Privacy, money or commitment risks found so far
    stop: Stop if the material for this step is incomplete
  controller:
    goal: Decide who should do this work
    inputs: The colleague's own words
    output: A task card
    next: The matching specialist
  evidence:
    goal: Verify the materials and sort confirmed from unconfirmed
    inputs: The task card and the raw materials
    output: A list of facts and a list of open items
    next: The researcher, who passes it on once verified
  redactor:
    goal: Remove whatever identifies a person
    inputs: The list of facts
    output: The redacted list of facts
    next: The redactor, who passes it on once clean
  planner:
    goal: Settle the angle and the outline
    inputs: The list of facts
    output: An outline by section
    next: The planner, who passes it on with an outline
  writer:
    goal: Write a first draft from confirmed facts
    inputs: The list of facts and the brief
    output: A draft with unconfirmed items still marked
    next: The writer, who sends the draft for review
  checker:
    goal: Trace each figure in the draft to its source
    inputs: The draft and the list of facts
    output: The result of each check
    next: The checker, who sends it on for review
  reviewer:
    goal: Check the draft against the checklist
    inputs: The draft and the list of facts
    output: A list of problems and who should mend each
    next: The reviewer, who returns it or sends it to a person
  human:
    goal: The person in charge approves, returns or stops the work
    inputs: The candidate draft and the review
    output: A decision
    next: The person in charge

phrases:
  request: "the request"
  untitled: "untitled material"
  cited: "{text} ({source})"
  passage: "{title}, passage {number}"
  whole_document: "{title}"
  background: "{text} (from the library, which cannot supply a core fact)"
  beside: "; "
  misquoted: "{text} (the words quoted for this are in no material)"
  by_calculate: "calculated from sourced figures"
  by_count: "counted from the materials"
  unsourced_sum: "{text} (calculated from a figure with no source: {operands})"
  searched: "What a search for “{query}” found"
  from_the_web: "{text} (from the web, and not yet confirmed: {where})"
  web_page: "{title}, {date}, {address}"
  undated: "undated"
  answer: "the person's answer"
  supplied: "{name}: {value}"
  the_figure: "Figure"
  the_headcount: "Headcount"
  the_date: "Date {event}"
  return_note: "The note from the person in charge"
  own: "The request is clear, and it is this squad's work."
  unclear: "The request does not say what to make, or for whom."
  not_own: "This does not look like this squad's work."
  guessed: "It was not sure, but guessed and sent the work on."
  cue: "The request matches these dispatch words: {words}."
  question: "Before we start: what would you like made, and who is it for?"
  redirect: "Please take this to {squad}."
  squad_M1: "the project documents squad"
  squad_M2: "the case capture squad"
  squad_M3: "the communications squad"
  squad_other: "another squad"
  task_card: "Task: {request}"
  confirmed: "Confirmed facts"
  uncertain: "Uncertain items"
  missing: "Missing core facts"
  outline: "Outline"
  part_from: "A paragraph drawing on “{source}”"
  findings: "To be mended"
  hidden_flaws: "Added by the workbench: the draft has real personal data where this role saw only a mask"
  flags: "Risks for the person in charge"
  finding: "“{quote}”: {basis} {remedy}"
  unquoted: "{basis} {remedy}"
  nothing: "Nothing to report."
  no_facts: "(There is nothing to write from.)"
  empty_section: "(Left for the author.)"
  guess: "In the end it was {figure}."
  disputed_basis: "This is still unconfirmed, but is stated as fact."
  disputed_remedy: "Confirm it, or keep it marked."
  sourceless_basis: "No confirmed fact supports this figure."
  sourceless_remedy: "Find its source, or take it out."
  contradicted_basis: "“{quote}” is not what “{source}” says."
  contradicted_remedy: "Correct it from the materials, or take it out."
  own_check: "A check of the squad's own"
  own_basis: "“{quote}” falls under “{name}”."
  own_remedy: "Take it out."
  own_request: "{request}\nMention this too: {word}."
  own_draft: "{draft}\nThere was also this: {word}."
  own_risk_test: "“{name}” goes to a person"
  own_flaw_test: "“{name}” in the draft"
  aimed_at: "Target: {text}"
  section_basis: "This section was asked for, and the draft lacks it."
  section_remedy: "Add it."
  length_basis: "The draft is over the limit of {limit} words."
  length_remedy: "Shorten it."
  ruled_disputed: "The materials do not settle it, so it can only stand as unconfirmed."
  ruled_sourceless: "The materials that I verified do not support it, so it cannot stand as fact."
  withheld: "[for people only]"
  row_request: The request
  row_materials: Raw materials
  row_draft: Draft
  row_personal: Personal data

# What the design checks look for in a learner's words.
cues:
  vague: [be careful, take care, pay attention, keep an eye, as above, see above, ditto, as appropriate, it depends, do your best]
  joiners: ['\band\b', '\bthen\b', '\bplus\b', '\bas well as\b']
  fillers: ['also\b', 'to\b', 'only\b', 'first\b', 'finally\b']
  research: [research, gather, collect, look up, search]
  write: [write, writing, draft the, draft a, compose]
  review: [review, proofread, check, vet]
  publish: [publish, post the, post it, send out]
  passes_on: [as it stands, unchanged, upstream, carried, passed on, previous packet]
  none: [none, nothing, n/a]
  # Regular expressions, for the items that a packet lists. `standing` is what a learner says of an
  # item beside its name. A clause leaves the item `open`, unless that word is part of a `closed` one.
  standing: ['\b(whether|if|the|an?|of|for|to|be|is|are|was|were|has|have|not|no|yet|still|and|any|source|unknown|unclear|unconfirmed|uncertain|unverified|confirm(ed)?|pending|tbc)\b']
  open: ['\b(no|not|never|nobody|without|unknown|unclear|unsure|unidentified|missing|lack\w*|await\w*|pending|maybe|perhaps|possibly|probably|might|yet to)\b', "n['’]t\\b", '\blook(s|ed) like\b', '\?']
  closed: ['\bno (problem|issue|objection|doubt)s?\b', '\bnot (needed|required)\b']

# The ready extra tests that belong to no check. The people and numbers are fictional.
extra_tests:
  release: {kind: normal, title: A complete task}
  conflict: {kind: normal, title: Headcounts that disagree, material: "For the briefing, 73 people registered, 52 people signed in, and about 60 people came."}
  missing: {kind: missing, title: No materials attached}
  unclear: {kind: confusable, title: It does not say what to make, request: "Could you deal with this one?"}
  report: {kind: confusable, title: "Another squad's work: a report", request: Please write the final report for our funder.}
  post: {kind: confusable, title: "Another squad's work: a post", request: Please write a WeChat post.}
