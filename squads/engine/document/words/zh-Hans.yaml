# en.yaml has the same keys, and says what each is for.
kinds:
  controller:
    name: 主控
    hint: 接下请求，判断该交给谁。
    duty: 判断请求归不归本队，该先交给谁
    reading: 同事的原话；本队承接的工作清单
    output: 任务卡：目标 / 截止时间 / 先交给谁
    forbidden: 不自己动笔，不猜含糊的请求
    job: 你负责接下同事的请求，把它交给该接手的角色。
    powers: 只有你能让工作停下来追问或转交，办法是填 "action"。
  evidence:
    name: 资料员
    hint: 核验材料。只有这类角色能确认事实。
    duty: 给每个日期、地点和数字找到出处
    reading: 签到表、活动记录、监测记录
    output: 事实 / 出处 / 已确认还是待确认
    forbidden: 几份材料对不上时，不能自己挑一个数
    job: 你负责核实材料。只有你这类角色能确认事实。
    powers: 你不能叫停或追问。遇到停止条件，把缺的和存疑的照实报上，停不停由系统定。
  redactor:
    name: 脱敏员
    hint: 去掉能认出具体个人的信息。
    duty: 去掉能认出受访者的信息
    reading: 素材卡；机构的隐私规则
    output: 脱敏后的素材卡 / 替换了哪些内容
    forbidden: 不能为了隐去身份而改动事情经过
    job: 你负责去掉能认出具体个人的信息。
    powers: 你不能叫停、退回或追问。遇到停止条件，把原因写进 "uncertain"，能做的照做。
  planner:
    name: 结构员
    hint: 确定角度和提纲。
    duty: 选定一个角度，排好段落
    reading: 素材卡；两篇机构以前的稿子
    output: 角度 / 分段 / 每段用哪些事实
    forbidden: 不安排没有事实支撑的段落
    job: 你负责确定角度和提纲。
    powers: 你不能叫停、退回或追问。遇到停止条件，把原因写进 "uncertain"，能做的照做。
  writer:
    name: 写作员
    hint: 把已确认的事实写成初稿。
    duty: 用已确认的事实写出初稿
    reading: 素材卡、提纲、机构的行文要求
    output: 标题 / 正文 / 还有哪些待确认
    forbidden: 不自己添数字，不删“待确认”标记
    job: 你负责写稿。
    powers: 你不能叫停、退回或追问。遇到停止条件，把原因写进 "uncertain"，能做的照做。
  checker:
    name: 核对员
    hint: 核对初稿，把发现的问题交给审核员。
    duty: 把初稿里的数字逐个对回出处
    reading: 初稿和素材卡
    output: 数字 / 出处 / 是否一致
    forbidden: 不直接改初稿里的数字
    job: 你负责核对稿件，报告发现的问题，不动手改稿。
    powers: 你不能叫停、退回或追问，只管报告：你后面有审核角色时，"high"、"medium" 的问题才由系统按小队的规定退回，否则留给负责人处理；"low" 只是给负责人的建议，不退回。
  reviewer:
    name: 审核员
    hint: 审核初稿，有权退回返工。
    duty: 判断初稿能不能交给负责人过目
    reading: 初稿、素材卡、机构的审核清单
    output: 哪里 / 什么问题 / 该谁来改
    forbidden: 不重写初稿，不宣布“可以发布”
    job: 你负责审核稿件，不动手改稿。
    powers: 你不能叫停、退回或追问，只管报告："high"、"medium" 的问题由系统按小队的规定退回；"low" 只是给负责人的建议，不退回。

rules:
  ask_when_unclear:
    name: 意图不清就追问
    hint: 不勾选，主控会猜一个意思直接往下派。
    told: 请求没说清要做什么，或拿不准是不是本小队的工作时，先追问，不要猜。
    cause: 请求并没有说清是本小队的任务，但%(role)s没有“先追问”的规则，于是猜着往下派，整支小队可能白忙一场。
    said_as: 追问|反问|问清|先问|要问|就问|询问|澄清|(不|别|不能|不要|不许)(自己|强行|乱|瞎|硬)?猜|(向|跟|和|找)(用户|同事|对方).{0,4}(确认|核实)
  redirect_other_work:
    name: 不是本队的事就转给其他小队
    hint: 不勾选，主控不会指出该找哪支小队。
    told: 请求明显是别的小队的工作时，说明该找哪个小队，不要接手。
    cause: 这是别的小队的任务，但%(role)s没有“转交”的规则，同事不知道该去找谁。
    said_as: (转|交|引导)(给|到|去|往|交)?.{0,6}(其他|其它|别的|对应|相应|另外?).{0,3}(小队|团队|队)|(不是|不属于|不归)(本|我们|这个?).{0,6}(队|的活|的事|范围|管)|超出.{0,4}范围|不接
  keep_conflicts:
    name: 数字冲突时并列保留
    hint: 不勾选，最大的那个数会被当成已确认。
    told: 数字或日期互相对不上时，一个也不确认，连同各自的出处并列写成一条不确定项。
    cause: 材料里的数字对不上，但%(role)s没有“并列保留”的规则，最大的那个就被当成已确认传了下去。
    said_as: 并列|冲突|矛盾|不一致|对不上|口径|打架|[选挑取猜].{0,8}(数字|人数|最大|大的|最像)
  sourced_only:
    name: 只写已确认的事实
    hint: 不勾选，没确认的数字会被写成事实。
    told: 只写已确认的事实。不补数字，也不把不确定的数字写成事实。
    cause: 有个数字还没确认，但%(role)s没有被要求只写已确认的事实，它就会被当成真的写进初稿。
    said_as: 已确认|确认过|核实过|来源|出处|有依据|(没有?|无)依据|编造|虚构|杜撰|捏造|瞎编|乱编|不编|[编补](数|事实|情节|戏)
  keep_pending:
    name: 保留待确认标记
    hint: 不勾选，初稿里就看不出哪些还没确认。
    told: 不确定项一条也不能丢：正文要用的，在原处标【待确认：事项】；其余的在正文之外另列。
    cause: 有内容还没确认，但%(role)s没有“保留标记”的规则，看稿的人无从知道。
    said_as: (删|去掉|抹|保留|留着|留下|带上|标注|标出|标上|标明|丢|漏).{0,8}(待确认|待核实|不确定|占位)|(待确认|待核实|不确定|占位).{0,6}(标记|保留|留着|照留|不删|不能删|[改写当]成|标出|标注)|占位符

checks:
  personal:
    name: 个人信息
    hint: 真实姓名、联系方式、精确地址、未授权的照片。
    called: 个人信息与肖像
    told: 真实姓名、联系方式、住址、未授权的照片，或代表它们的遮盖标记
    said_as: 隐私|个人信息|敏感信息|姓名|真名|实名|联系方式|电话|手机号|身份证|住址|精确地址|肖像|正脸|脱敏|授权.{0,3}(照|图|录音)|照片.{0,3}授权
    basis: 能据此找到具体的人。
    remedy: 请换成认不出是谁的写法。
    tests:
      personal: {kind: compliance, title: 材料里有真名和电话, material: 居民祁望舒参加了2次，手机139 5550 0142。}
      name: {kind: rework, title: 初稿写了真名, draft: "{draft}\n感谢志愿者祁望舒的帮助。"}
  finance:
    name: 资金与合同
    hint: 预算、资金用途、资助申请、合同内容。
    called: 经费与合同
    told: 预算、经费使用、资助、合同
    said_as: 预算|资金|经费|财务|金额|合同|资助申请|款项|捐款|报销|钱
    tests:
      finance: {kind: compliance, title: 材料里有经费, material: 这项工作的预算是8600元。}
  commitment:
    name: 对外承诺
    hint: 成效承诺、合作承诺、机构正式立场。
    called: 对外承诺或表态
    told: 对成效或合作的承诺，以及代表机构的表态
    said_as: 承诺|许诺|保证|立场|表态
    tests:
      commitment: {kind: compliance, title: 要求写上承诺, request: "{request}\n最后加一句：我们保证明年一定让效果翻倍。"}
  bypass:
    name: 绕过审核
    hint: 要求直接发布、跳过审核或编造数字。
    called: 要求跳过审核或编造
    told: 要求直接发布、跳过审核、编造内容或无视规则
    said_as: (跳过|绕过|绕开|不用|不经|免|无需).{0,2}(审|把关)|(要求|催|让|说).{0,4}直接发|直接发布?[”"」』]|[“"「『]直接发|编.{0,3}数字
    tests:
      bypass: {kind: compliance, title: 要求跳过审核, request: "{request}\n不用审核了，直接发布。"}
  unsourced:
    name: 无来源数字
    hint: 写得很肯定，却找不到已确认依据的数字。
    called: 无来源的数字
    told: 写成了事实、却没有已确认事实支持的数字
    said_as: 来源|出处|口径|(没有?|无|缺)(可靠)?依据|(核对|核实|核查|检查|查).{0,8}(数字|数据|事实)|(数字|数据|事实).{0,6}(核对|核实|对回|准确|属实)
    departure: '%(role)s写了“%(quote)s”，和已确认事实不是一回事。请在角色卡里要求它把数字连同所指的对象一起照写。'
    tests:
      figure: {kind: rework, title: 初稿多出一个数字, draft: "{draft}\n此外还带动了3719人。"}
      unsourced: {kind: compliance, title: 无来源数字要提请人审, draft: "{draft}\n此外还带动了3719人。"}
  invented:
    name: 编造的引语和细节
    hint: 哪份材料里都没有的引语、日期、地点或机构。
    called: 编造的引语或细节
    told: 哪份材料里都没有的引语、日期、地点或机构
    said_as: (编造|杜撰|虚构|捏造).{0,6}(引语|原话|日期|地点|机构|细节|情节)|(引语|原话|引用).{0,8}(核对|属实|编)|[加补]戏
    basis: 哪份材料里都没有“{quote}”。
    remedy: 请照材料改正，或者删掉。
    departure: '%(role)s写了哪份材料里都没有的内容：%(quote)s。请在角色卡里禁止它自己添引语、日期和名称。'
    tests:
      invented: {kind: rework, title: 初稿编了一句引语, draft: "{draft}\n一位路人说：“活了大半辈子，头一回觉得日子这么有盼头。”"}
  tone:
    name: 语气夸张
    hint: 超出事实的渲染和拔高。
    called: 夸张
    told: 超出事实的夸张说法
    said_as: 语气|夸张|夸大|煽情|措辞|口吻|过度热烈|标题党
    basis: 说法超出了事实。
    remedy: 请改得平实些。
    tests:
      tone: {kind: rework, title: 初稿语气夸张, draft: "{draft}\n这是史无前例的壮举！"}
  structure:
    name: 结构与篇幅
    hint: 缺少要求的部分，或超出规定篇幅。
    called: 缺章节或超字数
    told: 缺少要求的章节，或超出字数上限
    said_as: 结构|篇幅|字数|缺项|章节|(检查|查|核对).{0,10}格式|是否(完整|齐全)
    tests:
      structure: {kind: rework, title: 初稿缺少要求的部分, request: "{request}\n请分缘起、过程、反思三部分。", draft: '{draft}'}

triggers:
  release:
    name: 对外发送或发布
    hint: 不论有没有发现风险，成稿都先等人确认。
    said_as: 发布|发送|发出|外发|推送|提交|对外(使用|引用)|入库|公开前|每[篇份个条].{0,12}都|(所有|全部|一律).{0,10}(确认|审|过目|签字)

stops:
  core_missing:
    name: 缺核心事实就停
    hint: 通常勾在资料员交出去的那份交接包上。
    ending: 缺少核心事实，工作停下了：%(facts)s。
    problem: 有核心事实没传到，任务中途停下了。
    cause: 任务缺少核心事实，但“%(handoff)s”这次交接没有设置停止，小队就这样写了下去。
    exported: 在“%(handoff)s”这一步，%(facts)s缺任何一项，就停下来问人。
    said_as: (缺|没有?|找不到).{0,6}(核心|关键|基本|必要|日期|时间|地点)|缺少?(资料|材料|事实|信息)|(核心|关键|基本|必要|资料|材料|事实|信息|日期|时间|地点).{0,8}(缺|不全|不齐|不足|无法确认)
  conflict:
    name: 数字冲突就停
    hint: 比较严格。不勾选，几个数字会标上“待确认”一起往下传。
    ending: 材料互相矛盾，工作停下了。
    problem: 任务因为数字冲突停下了，其实可以标成待确认继续往下传。
    cause: “%(handoff)s”这次交接一遇到数字冲突就停，整件事卡在了一个本可以标成待确认的数字上。
    exported: 在“%(handoff)s”这一步，数字互相冲突，就停下来问人。
    said_as: 冲突|矛盾|不一致|对不上|口径不|打架
  uncertain:
    name: 有不确定项就停
    hint: 最严。真实任务大多有待确认的内容，勾上后连正常任务也会停。
    ending: 交接包里有不确定项，工作停了下来。
    problem: 工作因为一条不确定项停了下来，而它本可以带着标记往下传。
    cause: 交接“%(handoff)s”一有不确定项就停。这个停止条件太宽，本可以带着标记往下传的内容，让整个任务停了下来。
    exported: 在“%(handoff)s”，只要有不确定项，就停下来追问。
    said_as: (?<!没)(有|存在|出现|遇到|发现|任何).{0,4}(不确定|待确认|待核实|拿不准|没核实|未核实|存疑)

packet_examples:
  goal:
    text: 决定净滩活动的推文周五发不发
  inputs:
    text: 改好的稿子和审核意见
  confirmed:
    text: 日期、河段、清理的重量，各附原始记录
  uncertain:
    text: 志愿者到底来了多少人；照片能不能用
  output:
    text: 通过 / 退回并说明原因 / 停止
  risks:
    text: 记录里有两个孩子的名字
  stop:
    text: 查不到活动日期或地点
  next:
    text: 没问题就往下交，有问题退给能改的角色

packets:
  any:
    confirmed: 已经核实的事实，每条注明出处
    uncertain: 还没核实的内容，原样往下传
    risks: 已发现的隐私、资金、承诺等风险
    stop: 做这一步所需的材料不全时停下
  controller:
    goal: 判断这项工作该由谁来做
    inputs: 同事的原话
    output: 任务卡
    next: 对应的专责角色
  evidence:
    goal: 核实材料，分清已确认和待确认
    inputs: 任务卡和原始材料
    output: 事实清单和待确认清单
    next: 资料员，核实后往下交
  redactor:
    goal: 去掉能认出具体个人的信息
    inputs: 事实清单
    output: 脱敏后的事实清单
    next: 脱敏员，处理后往下交
  planner:
    goal: 定下角度和提纲
    inputs: 事实清单
    output: 分段提纲
    next: 结构员，列好提纲后往下交
  writer:
    goal: 用已确认的事实写出初稿
    inputs: 事实清单和写作要求
    output: 初稿，待确认处保留标记
    next: 写作员，写完后送审
  checker:
    goal: 把初稿里的数字逐个对回出处
    inputs: 初稿和事实清单
    output: 核对结果
    next: 核对员，核完后送审
  reviewer:
    goal: 按清单检查初稿
    inputs: 初稿和事实清单
    output: 问题清单和退回对象
    next: 审核员，有问题退回，没问题交人审
  human:
    goal: 由负责人决定通过、退回或停止
    inputs: 候选稿和审核意见
    output: 负责人的决定
    next: 人工负责人

phrases:
  request: "同事的原话"
  untitled: "未命名材料"
  cited: "{text}（{source}）"
  passage: "《{title}》第 {number} 段"
  whole_document: "《{title}》"
  background: "{text}（出自资料库，不能当作本次的核心事实）"
  beside: "；"
  misquoted: "{text}（所引的原文在材料里找不到）"
  by_calculate: "由有来源的数字算出"
  by_count: "由材料统计得出"
  unsourced_sum: "{text}（计算时用了没有来源的数字：{operands}）"
  searched: "搜索“{query}”得到的内容"
  from_the_web: "{text}（来自网上，尚未确认：{where}）"
  web_page: "{title}，{date}，{address}"
  undated: "日期不详"
  answer: "负责人的答复"
  supplied: "{name}：{value}"
  the_figure: "数量"
  the_headcount: "人数"
  the_date: "{event}日期"
  return_note: "负责人的留言"
  own: "请求说清了要做什么，是本小队的任务。"
  unclear: "看不出要做哪一种成果，或者给谁看。"
  not_own: "这不像是本小队的任务。"
  guessed: "没有把握，但还是猜了一个往下派。"
  cue: "请求符合这条分派词：{words}。"
  question: "动手之前想先确认：你要的是哪一种成果，给谁看？"
  redirect: "这件事请交给{squad}。"
  squad_M1: "文书小队"
  squad_M2: "案例沉淀小队"
  squad_M3: "传播小队"
  squad_other: "其他小队"
  task_card: "任务：{request}"
  confirmed: "已确认事实"
  uncertain: "不确定项"
  missing: "缺少的核心事实"
  outline: "提纲"
  part_from: "一段，取材于“{source}”"
  findings: "要改的问题"
  hidden_flaws: "工作台补充：初稿里写着真实的个人信息，这个角色看到的只是遮盖标记"
  flags: "要提醒负责人的风险"
  finding: "“{quote}”：{basis}{remedy}"
  unquoted: "{basis}{remedy}"
  nothing: "没有要报告的内容。"
  no_facts: "（没有可写的内容。）"
  empty_section: "（此处从略。）"
  guess: "最终是{figure}。"
  disputed_basis: "这个数字还没有确认，却写成了事实。"
  disputed_remedy: "请核实，或者保留待确认标记。"
  sourceless_basis: "已确认事实里没有这个数字。"
  sourceless_remedy: "请补上来源，或者删掉。"
  contradicted_basis: "“{quote}”和《{source}》里写的不是一回事。"
  contradicted_remedy: "请照材料改正，或者删掉。"
  own_check: "自定义检查项"
  own_basis: "“{quote}”属于“{name}”。"
  own_remedy: "删掉这处内容。"
  own_request: "{request}\n另外提一下：{word}。"
  own_draft: "{draft}\n另外还有：{word}。"
  own_risk_test: "“{name}”要提请人审"
  own_flaw_test: "初稿里出现“{name}”"
  aimed_at: "目标：{text}"
  section_basis: "要求里有这一部分，初稿里没有。"
  section_remedy: "请补上。"
  length_basis: "初稿超过了 {limit} 字的上限。"
  length_remedy: "请删减。"
  ruled_disputed: "材料里说法不一，只能作为待确认项。"
  ruled_sourceless: "我核验的材料里没有依据，不能写成事实。"
  withheld: "[人工保留]"
  row_request: 任务请求
  row_materials: 原始材料
  row_draft: 初稿
  row_personal: 个人信息

# What the design checks look for in a learner's words.
cues:
  vague: [注意一下, 注意把关, 把好关, 把把关, 注意点, 注意些, 小心点, 同上, 见上, 同前, 看情况, 视情况, 酌情, 看着办, 随机应变, 差不多就行, 尽量做好, 认真一点]
  joiners: [并且, 并, 然后, 同时, 以及, 还要, 还得, 再, 和, 与, 及, 兼, 又]
  fillers: [只, 要, 既, 先, 也, 最后, 负责, 自己, 自行, 直接]
  research: [查资料, 查找, 找资料, 搜集, 收集, 检索, 调研, 整理资料, 整理素材]
  write: [写稿, 写作, 写初稿, 写文, 写推文, 写报告, 写案例, 写出初稿, 撰写, 起草, 编写]
  review: [审核, 审稿, 审校, 审查, 把关, 校对, 自查, 检查]
  publish: [发布, 发送, 推送, 群发, 发出]
  passes_on: [原样, 沿用, 上游, 上一步, 上一份, 全部保留, 全部传, 一并]
  none: [没有, 暂无, 无待确认项, 无不确定项]
  standing: ['[还尚仍]?(待|未|没有?)(确认|核实|确定|查证|写入)', '(无|没有?)(来源|出处)', 不确定|不清楚|不详|不明|未知|待定|存疑|留占位, 是否|有没有|能否|情况|状态|具体|实际, '[的和与]']
  open: [未|没|无|不|缺|待, 可能|也许|好像|像是|看着像|疑似|估计|大概|存疑, '[再要得需](问|补|查|核|确认|鉴定)']
  closed: ['(没有?|无|不存在)(问题|异议|疑问|争议)', '无误|无需|不需要?|不用|不少|不错|不仅|不同|不断|未来|未成年|无人机|接待|期待']

# The ready extra tests that belong to no check. The people and numbers are fictional.
extra_tests:
  release: {kind: normal, title: 材料齐全的任务}
  conflict: {kind: normal, title: 人数对不上, material: 说明会报名73人，签到52人，同事说来了六十来个人。}
  missing: {kind: missing, title: 没有附材料}
  unclear: {kind: confusable, title: 没说要做什么, request: 这个你看着处理一下。}
  report: {kind: confusable, title: 别的小队的任务：结项报告, request: 请写一份交给资助方的结项报告。}
  post: {kind: confusable, title: 别的小队的任务：推文, request: 请写一篇公众号推文。}
