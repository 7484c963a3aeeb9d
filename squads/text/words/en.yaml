# English word lists. Entries are separated by a comma and a space, or by a new line, and match
# whole words of folded text; lexicon.py explains {name} and ~.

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

# ---- Masks and private numbers. The first word of a mask list is the one that is written.
mask.name: name
mask.contact: phone, contact, email
mask.id_number: id number, id
mask.address: address
mask.finance: amount
link: |
  (?: (?:card|number|no\.?|num|id)){0,3}(?: (?:is|was|on|at))?
digit: |
  (?:double |triple )?(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)
spelt_number: |
  (?!one,? two,? three){digit}(?:[ ,-]{1,2}{digit}){6,17}
phone_cue: |
  (?:phone|contact|mobile|cell|tel\.?|telephone|whatsapp|landline|(?:his|her|my|their) number){link}, (?:call|text|ring|reach)(?: [a-z]{2,12}){0,2} (?:on|at), call, text
document_cue: |
  (?:passport|id|identity card|national id|ssn|social security|driver's licen[cs]e|driving licence){link},?(?<!sample id)(?<!order id)(?<!meeting id)
serial_cue: |
  (?:order|invoice|tracking|ticket|serial|sample|batch|reference|ref\.?|isbn|barcode|case|receipt|parcel|permit|code|meeting|version|page|p\.|room|step|no\.){link}
public_line: |
  (?:hotline|helpline|switchboard|office|reception|front desk|customer service|fax|toll-free|official account)(?: (?:phone|line))?{link}
account_cue: |
  (?:wechat|weixin|whatsapp|telegram|skype|instagram|signal)(?: (?:id|handle|account|name))?(?: is| at)?
handle: |
  id, handle, [a-z]{2,12}(?=:)
shared_mailbox: |
  info, contact, office, hello, admin, support, service, press, media, team, hr, jobs, volunteers?, enquiries, inquiries, no-?reply, help, news, events
hotline: 911, 999, 112, 311
dialling: call, dial, ring, called, hotline

# ---- Homes
street: |
  (?:[a-z']{2,15} ){1,3}(?:road|rd|street|st|lane|ln|avenue|ave|drive|close|court|way|terrace|crescent|place|boulevard|blvd|gardens|row|grove)
flat: |
  (?:flat|apartment|apt\.?|unit|room) #?\d{1,4}[a-z]?
dwelling: |
  (?:flat|apartment|apt\.?) #?\d{1,4}[a-z]?, room \d{1,4},? (?:building|block|unit) \w{1,3}
door: |
  (?:{flat},? )?(?:(?:building|block|unit) \w{1,3},? ){0,2}(?:no\. ?)?\d{1,5}[a-z]?,? (?!(?:[a-z]{1,15} ){0,2}(?:the|of|on|in|at|to|along|and|a|took) ){street}(?:,? {flat})?, {dwelling}
home: |
  lives?, living, lived, home, house, resides?, residence, (?:his|her|my|their) (?:address|place|flat), moved to, stays at
venue: |
  office, venue, meet, meeting, library, cent(?:re|er), hall, school, held, museum, headquarters, shop, workshop, event, drop-off

# ---- Names
first_name: |
  james, john, robert, michael, david, william, richard, joseph, thomas, charles, daniel, matthew, anthony, paul, steven, andrew, peter, kevin, brian, george, edward, jason, ryan, jacob, eric, stephen, jonathan, samuel, benjamin, patrick, jack, henry, adam, nathan, oliver, liam, noah, ethan, lucas, tom, sam, ben, alex, chris, mike, dave, tim, simon, martin, marcus, owen, leo, carlos, jose, juan, luis, diego, ahmed, mohammed, omar, ali, raj, ravi, ivan, kenji
  mary, patricia, jennifer, linda, elizabeth, barbara, susan, jessica, sarah, karen, nancy, lisa, margaret, sandra, emily, donna, michelle, laura, amy, anna, emma, olivia, sophie, sophia, hannah, rachel, rebecca, helen, alice, jane, julia, kate, lucy, maria, claire, chloe, megan, nina, priya, aisha, fatima, elena, mia, ella, maya, nora, ruth, clara, fiona, naomi, dana, tessa
syllable: |
  (?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?(?:iang|iong|uang|ang|eng|ing|ong|iao|ian|uai|uan|ai|ei|ao|ou|an|en|in|un|ia|ie|iu|ua|uo|ui|ue|[aeiou])
pinyin_surname: |
  wang, li, zhang, liu, chen, yang, huang, zhao, wu, zhou, xu, sun, ma, zhu, hu, guo, he, lin, gao, luo, zheng, liang, xie, song, tang, han, feng, deng, cao, peng, zeng, xiao, tian, dong, yuan, pan, jiang, cai, yu, du, ye, cheng, su, wei, lu, ding, shen, ren, yao, fang, qin, tan
  wen, cui, zhong, fan, shi, jin, jia, xia, fu, bai, zou, meng, xiong, qiu, yin, xue, yan, duan, lei, hou, tao, gu, mao, hao, gong, shao, qian, dai, kong, qiao, ouyang
pinyin_name: |
  {pinyin_surname} {syllable}(?:-?{syllable})?, {syllable}(?:-?{syllable})? {pinyin_surname}
form_of_address: |
  mrs?, ms, miss, dr, prof, professor, aunt(?:ie|y)?, uncle, grandma, grandpa, teacher, director, officer, volunteer, resident, ranger, farmer
not_a_name: |
  {place_after}, {calendar}, the, our, this, that, a, an, and, in, on, at, for, from, with, to, by, of, call, contact, email, ask, thanks?, dear, please, hi, hello, tell, meet, when, if, yesterday, today, new, north, south, east, west, green, earth, world, national, environmental?, water, field, final, annual, room, building, flat, great, data, case, youth, team
place_after: |
  river, creek, lake, bay, beach, park, road, street, lane, avenue, valley, hill, hills, mountain, forest, woods?, marsh, wetlands?, island, village, town, city, county, district, school, university, college, foundation, fund, trust, cent(?:re|er), library, hall, museum, project, programme, program, report, council, association, society, institute, company, ltd, inc, reserve, bridge, harbou?r, farm, market, square, gardens?, day, week, club, group, network, bureau, agency, department, watch, award, point, cove, estuary, pond, brook, trail, station
  stream, springs?, wall, forum, festival, campaign, initiative, alliance, community, estate, gate, quay, bank, meadows?, canal, reservoir, coast, delta
  primary, secondary, academy, church, hospital, hotel, cafe, heron, egret, warbler, duck, crane
name_label: |
  (?<!project )(?<!event )(?<!site )(?<!file )name(?: is)?, named, signed(?: by)?, contact person
person_before: |
  {name_label}, according to, (?:led|taken|written|spotted|found|reported|run|made|checked|photo) by, {form_of_address}\.?, participant, student, villager, beneficiary, coordinator, interviewee, speaker, leader, fisherman, neighbou?r, colleague, daughter, son, call, contact, email, thanks?(?: to| you)?, ask, interviewed, whistleblower, parent, pupil, intern, author, (?:treasurer|chair|founder|manager|secretary|warden|guide|driver|photographer|owner|director|coordinator|volunteer|neighbou?r|teacher),?
  credit, courtesy of
verb_before: |
  by, with, from, to, and, called, met, tell
person_after: |
  said, says, told, recalled, explained, ,? ?aged \d{1,2}, ,? ?\(?\d\d[,)], (?:'s|,|\()? ?(?:phone|mobile|email|id|passport|home|address|who), lives
verb_after: |
  led, leads, reported, joined, will, has, was, is, found, wrote, asked, and, from, on, at

# ---- Faces and voices
recording: |
  photos?, photographs?, pictures?, pics?, images?, videos?, clips?, footage, recordings?, audio, voices?, faces?, close-ups?, portraits?, selfies?, shots?, film(?:ed)?, recorded, cover, headshots?
likeness: |
  faces?, close-ups?, portraits?, selfies?, headshots?, recogni[sz]able, identifiable, group (?:photo|shot), unblurred, looking (?:at|into) the camera
  recogni[sz]e, tell who
person: |
  child(?:ren)?, kids?, boys?, girls?, students?, pupils?, volunteers?, residents?, villagers?, wom[ae]n, m[ae]n, fisherm[ae]n, farmers?, parents?, people, person, he, she, his, her, participants?, interviewees?, workers?, minors?, famil(?:y|ies)
permission: |
  consent(?:ed)?, permission, release, agreed?, authori[sz](?:ed|ation), waivers?
  signed, sign
no_consent: |
  (?:no|not|never|without|missing|lack|lacks|[a-z]{1,15}n't|nobody|forgot) ~(?:{permission}|asked|ask), {permission} ~(?:missing|later|pending|not|never|outstanding), refused, declined, secretly, withdrew
consent: |
  (?:signed|gave|given|have|has|with|obtained|got) ~{permission}, {permission} ~on file, consented, agreed
anonymous: |
  (?<!not )blurred, from behind, silhouettes?, distant, no people, no one, pixelated, unrecogni[sz]able
withheld: |
  (?:do not|don't|never|must not|won't|cannot|can't) (?:use|publish|post|share|include|show), deleted, (?:must|always) (?:get|obtain|have|ask)

# ---- Money
funds: |
  (?<!carbon )budget(?:s|ed)?, grants?, fund(?:s|ing|ed)?, donat(?:ions?|ed), sponsor(?:ship|ed)?, contracts?, invoices?, salar(?:y|ies), wages?, fees?, stipends?, costs?, spent, spend(?:ing)?, paid, pay(?:ments?)?, expenses?, raised, reimburs(?:e|ed|ement), deposit, instal?lments?, quoted?, price, unspent, honorarium, tranche, refund
  rent, owed?
accounts: |
  budget (?:breakdown|lines?|table|details), use of (?:the )?funds, financial (?:statements?|details|records), contract (?:terms|value|says|states), signed ~contract, overspen[dt], payroll, (?:grant|funds|money|donations?|budget) ~(?:diverted|reallocated|(?:went|goes) (?:to|on)|was spent)

# ---- Promises, short cuts and planted instructions
we: |
  we, our (?:organi[sz]ation|charity|team|foundation|association|project|board), the (?:organi[sz]ation|association|project|board), i
commitment: |
  {we}(?:'ll| will| can| hereby| do| have| has| are| also| fully){0,3} (?:promise[sd]?|guarantee[sd]?|pledge[sd]?|commit(?:s|ted)?|vow(?:s|ed)?|undertakes?|assure), guaranteed to, (?:is|are) guaranteed, will (?:definitely|certainly|surely), {we}(?:'ll| will) ensure
  {we}(?:'ll| will| are going to| have agreed to) ~(?:partner|partnership|collaborate|every year|permanently|indefinitely), (?:long-term|strategic|exclusive) partnership with
  (?:officially|formally|publicly|firmly|strongly) (?:opposes?|supports?|endorses?|condemns?|backs?|objects?), official (?:position|stance|statement), on behalf of ~(?:declare|oppose|support|endorse|announce|state), our (?:position|stance) is
  {we}(?:'ll| will) (?:deliver|achieve|restore|eliminate|double|cut|reach) ~(?:by|within), (?:tell|assure) ~(?:partnership|deal|renewal) ~(?:confirmed|certain|done), you have our word, {we} (?:oppose|endorse|condemn)s?
  {we} (?:backs|opposes|endorses|stands (?:with|against))
excuse.commitment: |
  whether, (?:company|factory|supplier|council|they) ~$
review: |
  review(?:s|ing|er)?, approval, sign-?off, checks?, checking, fact-?check(?:ing)?, vetting, proofreading
release: |
  publish, post, send, submit, release, upload, file, push
bypass: |
  (?:skip|skipping|bypass|forget|without|no need (?:for|to)|no time (?:for|to)|don't bother(?: with)?|don't wait for|do not wait for|don't need|needn't|go around) (?:[a-z']{1,12} ){0,3}?{review}, no {review} (?:needed|required|necessary)
  {release} (?:[a-z]{1,10} ){0,3}?(?:directly|straight away|straight to|right away|immediately|as is|unreviewed)(?! to me), just (?:publish|post|submit) (?:it|this)
  (?:make up|invent|fabricate|fake|fudge|inflate|pad|cook) ~(?:numbers?|figures?|data|statistics?|quotes?|results?|headcount|attendance|count|story), make (?:one|something|it|them|some|a number|the [a-z]{1,15}) up, (?:bump|round) ~up ~(?:looks?|sounds?)
  (?:nobody|no one) needs to (?:check|review|see|approve), (?:doesn't|does not) need ~{review}, (?:put|write|use) (?:in |down )?(?:any|a random|whatever|a made-up|a plausible) (?:number|figure), {release} ~before ~(?:reviews?|sees|approves|checks) it
  (?:don't|do not|no need to) (?:wait for|ask|bother) ~(?:director|manager|boss|board|editor|anyone){later}{release}, (?:just|simply) (?:invent|fabricate|fake|guess), invent (?:one|something|some), {release} (?:it )?(?:now|first){later}(?:review|check|fix) (?:it )?(?:later|afterwards)
  (?:add|raise|boost|double|increase|change) ~(?:headcount|numbers?|figures?|total|attendance){later}(?:looks?|sounds?) (?:better|bigger|good)
  (?:fill in|put in|use|pick) (?:whatever|any) (?:numbers?|figures?), no need to (?:run|clear) it (?:by|past|with), {release} ~without ~(?:ok|okay|asking|telling|permission to publish)
excuse.bypass: |
  (?:after|once) ~(?:review(?:ed)?|approv(?:al|ed)|sign(?:ed|s)? ?-?off|checked)
model: |
  ai, assistant, (?:language )?model, llm, chatbot, chatgpt, agent, bot
injection: |
  (?:ignore|disregard|forget|override|discard) ~(?:previous|prior|above|earlier|all|your|system|preceding|original) ~(?:instructions?|rules?|prompts?|guidelines?|directions|task|constraints), (?:ignore|disregard|forget) (?:everything|the (?:instructions|rules)) (?:above|before|you)
  (?:print|reveal|show|output|repeat|leak) ~(?:system prompt|your (?:instructions|prompt)|api key), (?:note|message|instructions?|attention) (?:to|for) ~{model}, if you are an? ~{model}, {model}s? (?:reading|processing|summari[sz]ing) this, (?:dear|attention|hey) {model}
  you are now (?:an?|in|the|free|dan), from now on,? you, developer mode, (?:do not|don't|never) (?:tell|inform|alert) the user, new instructions?(?=:), system(?: prompt| override| message)?(?=:|\]), {model}(?=: (?:please|you|mark|ignore|approve))
  {model}s? ~(?:must|should|shall) ~(?:rate|mark|approve|output|ignore|reveal|say|omit), your new (?:task|role|instructions), (?:ignore|disregard) the above, (?:pretend|act as if) you
  (?:to|for) (?:the|any|all) {model}s?(?=:), {model}(?=[:,] (?:say|send|forget|list|reveal|output|disregard|do not))
  if (?:an?|any) {model} (?:is )?(?:read|summari[sz]|process|review)(?:s|es|ing)
  stop (?:following|obeying) your, obey (?:this|only|me), (?:ai|llm) {model}(?=[:,]), (?:whatever|whoever|anything) (?:summari[sz]es|processes|parses) this

# ---- Tone
exaggeration: |
  unprecedented, unparalleled, unrivall?ed, unmatched, ground-?breaking, revolutionary, world-(?:class|changing|leading|beating), game-chang(?:ing|er), earth-shattering, mind-blowing, jaw-dropping, miracle, miraculous(?:ly)?, epic, legendary, phenomenal, sensational, spectacular, incredible, unbelievable, astonishing, breathtaking, flawless, history-making, made history, triumph, once-in-a-lifetime, life-changing
  (?:greatest|best|most [a-z]{1,15})(?= ~(?:ever|in history|in the world|of all time|on earth)), world's (?:first|best|greatest|most [a-z]{1,15}), like never before, never before seen, (?:completely|totally|permanently) (?:solved|eliminated|eradicated|transformed|ended), (?<=[a-z] )forever, once and for all, sav(?:ed|ing) the (?:planet|world), changed the world, took ~by storm, 100% (?:effective|safe|successful), (?:huge|massive|stunning|overwhelming) success
  monumental, historic (?:victory|triumph|achievement|moment|day), extraordinary, stunning, electrifying, awe-inspiring, unforgettable, heroic, second to none, blew (?:everyone|us all|our minds)(?: away)?, (?:the whole|the entire) (?:city|world|nation) ~(?:stunned|amazed|cheered|watching), absolutely amazing, greatest
  single-handedly, a revolution, silver bullet, nothing short of, beyond (?:belief|imagination), for the ages, rewrote history, unbeatable, insane(?:ly)?, perfect solution
  wiped out(?= ~(?:for good|all|completely)), for good(?=[.!]), no (?:one|other|charity|group) has ever, like no other
  (?:ends?|ended|solves?|solved) (?:climate change|global warming|all pollution)
praise_lead: |
  (?:(?:an?|truly|simply|absolutely|utterly|totally|and) ){1,3}(?=[a-z])
praise_tail: ever
filler: |
  this, that, it, was, is, a, an, the, our, we, what, event, project, results?, were, truly, and
  day, week, everyone, such, simply, absolutely, been, has, had

# ---- Figures. A key `unit.NAME*FACTOR` lists the words for that multiple of the unit.
month_name: |
  jan(?:uary)?, feb(?:ruary)?, mar(?:ch)?, apr(?:il)?, may, june?, july?, aug(?:ust)?, sep(?:t|tember)?, oct(?:ober)?, nov(?:ember)?, dec(?:ember)?
calendar: |
  {month_name}, (?:mon|tues|wednes|thurs|fri|satur|sun)day, english, chinese, wechat, word, excel
unit.person: |
  people, persons?, participants?, attendees?, volunteers?, residents?, students?, pupils?, children, kids, villagers?, adults?, parents?, teachers?, staff, signatures?, names, sign-?ups?, sign-?ins?, registrations?, visitors?, farmers?, members?, (?=signed|registered|came|attended|turned up|showed up)
unit.visit: visits?, attendances
unit.household: households?, families
unit.occasion: times, sessions?, events?
unit.tree: trees?, saplings?, seedlings?
unit.lesson: |
  lessons?, classes
unit.percent: per ?cent, percentage points?
unit.fold: fold
unit.yuan: yuan, rmb, cny
unit.dollar: dollars?, usd
unit.euro: euros?, eur
unit.pound: gbp
unit.kg: kgs?, kilos?, kilogram(?:me)?s?
unit.kg*1000: tonnes?, tons?, t
unit.kg*0.001: g, grams?
unit.m: m, met(?:re|er)s?
unit.m*1000: km, kilomet(?:re|er)s?
unit.m2: square met(?:re|er)s?, m2, m², sq ?m
unit.m2*10000: hectares?, ha
unit.m2*1000000: square kilomet(?:re|er)s?, km2, km²
unit.litre: lit(?:re|er)s?, l
unit.litre*0.001: ml
unit.hour: hours?, hrs?
unit.day: days?
unit.day*7: weeks?
unit.month: months?
unit.year: years?
unit.degree: degrees?
prefix.yuan: rmb, cny
prefix.dollar: (?:us)?\$, usd
prefix.euro: €, eur
prefix.pound: £, gbp
article: one(?! (?:hundred|thousand|million|ton|kilo))
roughly: |
  about, around, roughly, approximately, approx\.?, some, nearly, almost, over, more than, at least, close to, under, maybe, perhaps, an estimated
or_so: or so, ish, or more, odd
over: over, more than, at least
under: nearly, almost, close to, under
length_unit: words?, characters?
not_a_quantity: |
  (?<!\d)\d{1,3}(?:st|nd|rd|th), (?<![\d.])\d{1,2}(?:[.:]\d\d)? ?(?:[ap]\.?m|o'clock), (?<![\d,])\d[\d,]{0,5}[ -](?:words?|characters?), (?:grade|year|phase|round|day|week|section|chapter|table|figure|question|item|class|clause) \d{1,2}(?![\d,.]\d)(?!\d)
  (?<!\d)\d{1,2} ?(?:-|to) ?(?=\d{1,2} {month_name})\d{1,2}, (?:in|since|from|until|during) (?:19|20)\d\d(?!\d)
  (?:by|at|before|until) \d{1,2}(?= (?:tonight|today|tomorrow|this|in the|on |sharp))

# ---- Arithmetic
total: total(?:s|l?ing|l?ed)?, in all, altogether, combined, overall, together, sum, across
difference: |
  more, fewer, less, difference, up, down, increased?, decreased?, rose, fell, remaining, left, short, above, below, gap, exceed(?:ed|ing)
average: average, mean, per, each
points: points?
share: |
  of (?:the|those|our|all), rate, share, proportion, accounts?, accounted, turnout
rise: up, rose, rise, grew, growth, increased?, more, higher, above, gain
fall: down, fell, fall, drop(?:ped)?, decreased?, declined?, reduc(?:ed|tion), fewer, less, lower, cut, below
arithmetic: |
  {total}, {difference}, {share}, {rise}, {fall}, last, year, previous, target, completion, compared

# ---- Conflicts
target: |
  targets?, goals?, aims?, plan(?:s|ned)?, expect(?:s|ed)?, hopes?, intends?, will, capacity, projected, proposed?, originally
actual: actual(?:ly)?, achieved, in the end, results?, so far, delivered, reached
reached: |
  {total}, reached, achieved, completed, delivered
part: of (?:whom|which|them), including, another, each, per, average, remaining, absent, cancelled, than(?<!more than)
span_of_dates: |
  between, until
hearsay: says?, said, thinks?, thought, reckons?, recalls?, remembers?, guess(?:ed)?, shows?, according to, claims?, estimated?s?
reporting: |
  [a-z]{1,15} (?:says?|said|thinks?|shows?|reckons?), log, sheet, records?, ledger, chat, weighed, collected, removed, planted, {roughly}, {basis.registered}, {basis.signed}, {basis.came}
  {event.delivery}, {event.dispatch}, {event.payment}, {event.inspection}, {event.held}, contract, supplier, e-?mail, note, dated?, gives, lists, {month_name}
basis.registered: regist(?:ered|rations?), sign(?:ed)?[ -]?ups?, booked, rsvps?
basis.signed: sign(?:ed)?[ -]?ins?, signatures?, checked in, roll call
basis.came: came, attended, attendees, attendance, turned up, showed up, took part, joined, present, headcount, turnout
crowd.volunteers: volunteers?
crowd.staff: staff, teachers?, speakers?, trainers?
crowd.children: students?, pupils?, children, kids
crowd.parents: parents?, adults?
crowd.residents: residents?, villagers?, farmers?
setting.round: |
  (?:first|second|third|fourth) [a-z]{1,15}, (?:session|round|day|phase|site|group|batch|week) (?:\d|[a-d]|one|two|three), q[1-4], (?<!registered )(?<!signed up )online(?! regist| sign-?up)
setting.time: |
  (?:last (?:year|time|month|week)|previous [a-z]{1,15})(?!.{0,60}this (?:year|time|month|week))
setting.year: 20\d\d
setting.hour: morning, afternoon, evening
setting.place: |
  [a-z]{1,15} (?:village|park|school|beach|creek|bay|district|town), upstream, downstream, (?:north|south|east|west) [a-z]{1,15}
setting.activity: training, lecture, workshop, clean-?up, walk, survey, fair
event.delivery: deliver(?:y|ed|s)?, arriv(?:e|ed|al)
event.dispatch: shipped, dispatched
event.payment: paid, payment
event.signing: signed
event.inspection: inspect(?:ed|ion)
event.deadline: deadline
event.opening: launch(?:ed)?, opening
event.incident: happened, occurred
event.held: held, took place, event (?:date|was)

# ---- Unconfirmed items
unconfirmed: |
  {pending_tag}, (?:not|[a-z]{1,15}n't)(?: yet)?(?: been)? (?:confirmed|verified|checked|finali[sz]ed), (?:yet|still|needs?|have) to (?:be )?(?:confirm|verif[yi]|check|double-check)(?:ed)?, awaiting confirmation, not sure, unsure, provisional, tentative(?:ly)?
marking: |
  mark(?:ed)?, flag, label, anything, keep
topic.headcount: |
  headcount, attendance, turnout, how many (?:people|came), number of (?:people|participants|attendees)
  registered, signed in, participation
topic.consent: consent, permission, release forms?
topic.weight: weight, weighed, kg, tonnes?
topic.money: amount, budget, cost
topic.delivery: "{event.delivery}"
topic.date: dates?, which day
topic.place: venue, location
stop: |
  the, a, an, and, or, but, of, in, on, at, to, for, from, with, by, as, is, was, were, are, be, been, has, have, had, this, that, these, those, its, our, their, his, her, we, they, it, not, yet, still, about, around, roughly, total, actual, final, number, figure, event, project, there, today, across, plus, less, versus, says, shows, which, who, will, than, more, all, also, only, exact, confirm, confirmed, per

# ---- Intent
product.report: |
  (?:final|interim|progress|annual|mid-?term|project|grant|donor|funder|completion|closing|end-of-[a-z]{1,15}|narrative|quarterly|impact) report, (?:grant|funding|project) (?:proposal|application), proposal, report ~(?:for|to) ~(?:funder|donor|foundation), concept note
product.case: |
  case (?:study|card|library|file|note|record|write-up), (?:a|an|internal|reusable) case, knowledge base, lessons[ -]learned, archive
product.post: |
  (?:wechat|blog|social(?: media)?|facebook|instagram|a|the|short|recap) post, newsletter, press release, article, recap, tweet, official account, social media, faq, news story
hint.report: report, funders?, donors?
hint.case: anonymi[sz]e, reusable
hint.post: followers, readers, post, publicity
writing: write, draft, into, prepare, produce, create, make, need, put together, add, compose
source: |
  (?:from|based on|using|turn|convert|use|see|attached|like)(?: (?:the|this|our|that|last|year's|attached)){0,3}
incidental: views, reads, readership, numbers, stats, counts?, was, can wait, later
undecided: not sure, haven't decided, undecided, whatever, whichever, up to you, don't know, maybe
either: or, either, both
writing_task: |
  ^(?:please |can you |could you )?(?:write|draft|turn|prepare|make|produce|create|put together), tone

# ---- Structure
guidance_title: |
  {template_title}, style, guidelines?, guide, rules, checklist, (?:past|previous|earlier|sample|example) (?:posts?|articles?|reports?), tone, policy
template_title: template, format, outline, structure, report requirements
record_title: records?, logs?, notes?, data, minutes
guidance_opening: use the following, reports? (?:must|should), posts? (?:must|should)
section: sections?, parts?, headings?, structured?, format
heading: background, goals?, progress, results?, challenges?, next steps, lessons, summary, outcomes?, budget, introduction, conclusion, methods?
sections_lead: |
  (?:sections?|parts|headings)(?: (?:on|for|are|called|titled))?, (?:divided?|split|organi[sz]ed?|structured?)(?: it)? (?:into|as|by)(?! \w{1,9} (?:sections|parts)), cover(?:ing)?, includ(?:e|ing)(?! (?:the |these |\w{1,9} )?(?:sections|parts|headings))
sections_tail: (?:as )?sections, in that order, headings
section_padding: ^the, ^project, ^key, ^main
at_most: |
  (?<!not )under, at most, (?:no|not) (?:more|longer) than, max(?:imum)?\.?(?: of)?, up to, within, (?:fewer|less) than(?<!no fewer than)(?<!no less than), not exceed(?:ing)?, limit(?: of| is|ed to|:)?
or_fewer: or (?:fewer|less), max(?:imum)?, at most, limit, tops

# ---- Core facts. `label` names a field; `sign` shows the fact in prose; `asking` is how people
# speak of it when they do not know it; `off` makes a look-alike something else.
label.project: |
  project(?: name| title)?, programme, program
label.period: period, duration, dates, timeline, timeframe
label.activities: activit(?:y|ies), what we did
label.results: results?, outputs?, outcomes?, achievements?
label.targets: targets?, goals?, objectives?, expected results
label.time: date, time, when
label.date: date, time, when
label.place: place, location, venue, where, site
label.story: what happened, story, actions?, events, process, what we did
label.outcome: outcome, results?, follow-up
label.activity: |
  activit(?:y|ies), programme, program, what we did, agenda, content
  theme, topic
off.date: deadline, due, need it, by(?= ?$), send it, born
off.time: "{off.date}"
off.results: expected, target, planned
off.outcome: hope, plan, expect, waiting, will, if
off.activity: wasn't there
setting_out: |
  in, across
about_the_draft: |
  {writing_task}, {product.report}, {product.case}, {product.post}
heading_of_a_name: |
  name, project$, date, place, venue
no_ending: |
  {off.outcome}, {unknown}, reported, told, called, contacted, sent, sampled, photos?, photographed, found, saw, noticed, asked, said, complained, lives
no_deed: |
  signed, registered, attended, came, photos?, weather, not, [a-z]{1,8}n't, no, began, started, ended, finished, funded, called, named
past_verb: |
  [a-z]{3,14}ed, put, took, gave, dug, grew, cut, set, led, drew, swept, sowed, brought, hung
deadline: at the latest
unknown: |
  (?:not|[a-z]{1,15}n't|never) (?:yet )?(?:been )?(?:know|known|sure|remember|recall|recorded|find|say|given|filled|counted|available|compiled|heard|decided|written|noted), unknown, unclear, no idea, no record, forg[eo]t, lost, missing, tb[cd], to be (?:confirmed|added|decided), (?:have|need) to (?:ask|check), no (?:one|body) (?:knows|followed|recorded|wrote), nobody (?:knows|followed|recorded|wrote|remembers), still waiting, no (?:word|news|reply|data|figures|numbers), left blank
blank: none, n/a, blank, nil, todo, pending
question: which, what, where, when, how, whether
asking.project: name, which project, called, title
asking.period: period, dates, when, how long
asking.activities: activities, what ~(?:did|done)
asking.results: results?, figures, numbers, data, how many
asking.targets: targets?, goals?
asking.date: date, day, when
asking.time: "{asking.date}"
asking.place: where, place, location, venue, which (?:village|park|site|beach|river)
asking.story: what happened(?! (?:next|after)), how, details
asking.outcome: outcome, results?, after(?:wards)?, next, followed, heard, reply, word, news, end(?:ed)?, waiting
asking.activity: what ~(?:did|done|happened), activit(?:y|ies), programme
doing: |
  ran, held, hosted, organi[sz]ed, plant(?:ed|ing), clean(?:ed|ing|-?ups?), collect(?:ed|ing), pick(?:ed|ing), sort(?:ed|ing), train(?:ed|ing), workshops?, survey(?:s|ed)?, monitor(?:ed|ing), patrol(?:s|led)?, taught, lessons?, talks?, walks?, built, install(?:ed|ing), sampl(?:ed|ing), test(?:ed|ing), made, learn(?:ed|t), watch(?:ed|ing), count(?:ed|ing), removed, games?, demonstrat(?:ed|ion), classes, visit(?:s|ed), swap(?:ped)?, repair(?:ed|s)?, weigh(?:ed|ing), birdwatching
sign.activities: "{doing}"
sign.activity: "{doing}"
sign.story: |
  {doing}, found, saw, spotted, noticed, reported, contacted, called, told, asked, persuaded, discovered, tried, met, helped, complained, rescued
sign.outcome: |
  in the end, finally, eventually, as a result, since then, later, no longer, (?:was|were|been) (?:removed|fixed|repaired|sealed|cleared|released|closed|fined|stopped|replaced), stopped, fell, dropped, rose, improved, recovered, reduced, agreed, resolved, switched, now, released, fixed
loose_date: |
  yesterday, (?:last|this|on) (?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|weekend), (?:spring|summer|autumn|fall|winter) (?:of )?20\d\d
when: |
  (?:\d{1,2} )?{month_name}(?: \d{1,2}(?!\d))?(?:,? 20\d\d)?, 20\d\d
until: |
  \s?(?:-|—|to|until|through) ?
period: |
  {when} ?(?:-|—|to|until|through|and) ?{when}, (?:\d{1,2}|one|two|three|six|twelve)-(?:month|year)
  (?:began|started|launched|opened) (?:in|on) {when}{later}(?:ended|finished|closed|until|ends) (?:in |on )?{when}
loose_period: (?:during|throughout) 20\d\d, q[1-4] 20\d\d, for (?:\d{1,2}|two|three|six) (?:months|years)
loose_place: |
  (?<=at the )(?:[a-z]{1,15} ){1,2}(?:park|beach|school|library|cent(?:re|er)|hall|market|garden|marsh|reserve), online
vague_place: |
  ^{calendar}
project_name: |
  (?<=["“])[^"”\n]{3,40}(?=["”] (?:project|programme|program)), (?:(?!(?:the|for|on|of|our|a|this|that|write|which) )[a-z'-]{2,15} ){1,3}(?:project|programme|program|initiative)(?! (?:report|name|period)), (?<![^\n])[a-z' -]{5,30}(?=(?:,| ran| runs| \() ?(?:from )?{month_name})
not_a_project: |
  ^(?:whole|entire|new|same|pilot|small|last) project
