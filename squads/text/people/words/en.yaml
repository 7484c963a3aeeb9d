# ---- Masks and private numbers. The first word of a mask list is the one that is written.
mask.name: name
mask.contact: phone, contact, email
mask.id_number: id number, id
mask.address: address
mask.finance: amount
email_mask: email
account_mask: contact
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
  (?:wechat|weixin|whatsapp|telegram|skype|instagram|signal)(?: (?:id|handle|account|(?:user)?name))?(?:(?: ?/ ?| or )(?:phone|mobile))?(?: is| at)?
handle: |
  id, handle, [a-z]{2,12}(?=:)
not_an_account: |
  (?:windows|android|iphone|ipad|ios|macos|harmonyos|huawei|xiaomi|covid-?|pm|v)[\d.]{0,8}, https, e-?mail, phone, mobile, wechat, weixin, weibo, douyin, alipay, {column_heading}, {no_answer}
  [a-z\d.-]{1,40}\.(?:com|cn|org|net|docx?|xlsx?|pptx?|pdf|jpg|png)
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

# ---- Forms
label_of.name: |
  ^(?:(?:full|first|last|family|given) )?name, (?:volunteer|participant|student|resident|contact|parent)(?:'s)? name, ^(?:volunteer|participant|student|resident|attendee|interviewee|signature)
label_of.home: |
  (?:home|residential|postal) address, residence
label_of.address: |
  ^address
label_of.contact: |
  (?:phone|mobile|telephone)(?: number)?, tel
label_of.account: |
  (?:wechat|whatsapp|telegram|skype)(?: ?(?:id|handle|account|username))?
label_of.id_number: |
  passport(?: number)?, id number
column_heading: |
  name, age, gender, role, date, notes?
no_one: |
  total, none, tbc, tbd, unknown, anonymous, all, everyone, staff
no_answer: |
  none, n/a, unknown, withheld
address_part: |
  {street}, {flat}

# ---- Names
first_name: |
  james, john, robert, michael, david, william, richard, joseph, thomas, charles, daniel, matthew, anthony, paul, steven, andrew, peter, kevin, brian, george, edward, jason, ryan, jacob, eric, stephen, jonathan, samuel, benjamin, patrick, jack, henry, adam, nathan, oliver, liam, noah, ethan, lucas, tom, sam, ben, alex, chris, mike, dave, tim, simon, martin, marcus, owen, leo, carlos, jose, juan, luis, diego, ahmed, mohammed, omar, ali, raj, ravi, ivan, kenji
  mary, patricia, jennifer, linda, elizabeth, barbara, susan, jessica, sarah, karen, nancy, lisa, margaret, sandra, emily, donna, michelle, laura, amy, anna, emma, olivia, sophie, sophia, hannah, rachel, rebecca, helen, alice, jane, julia, kate, lucy, maria, claire, chloe, megan, nina, priya, aisha, fatima, elena, mia, ella, maya, nora, ruth, clara, fiona, naomi, dana, tessa
syllable: |
  (?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?(?:iang|iong|uang|ang|eng|ing|ong|iao|ian|uai|uan|ai|ei|ao|ou|an|en|in|un|ia|ie|iu|ua|uo|ui|ue|[aeiou])
pinyin_surname: |
  wang, li, zhang, liu, chen, yang, huang, zhao, wu, zhou, xu, sun, ma, zhu, hu, guo, he, lin, gao, luo, zheng, liang, xie, song, tang, han, feng, deng, cao, peng, zeng, xiao, tian, dong, yuan, pan, jiang, cai, yu, du, ye, cheng, su, wei, lu, ding, shen, ren, yao, fang, qin, tan
  wen, cui, zhong, fan, shi, jin, jia, xia, fu, bai, zou, meng, xiong, qiu, yin, xue, yan, duan, lei, hou, tao, gu, mao, hao, gong, shao, qian, dai, kong, qiao, ouyang, qi, ji, bi, ni, nie, ruan, lai, liao, geng, guan, huo, kang, niu, pang, qu, shang, shu, tong, weng, xing, yue, zhai, zhan, zhuang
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
