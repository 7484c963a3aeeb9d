title: 常见问题解答
scenario: 把读者反复问的问题整理成解答。每个回答都要有依据，解答也不能写成宣传。（机构、人物和数据均为虚构。）
accepts: [常见问题, 问答, FAQ]

core_facts:
  - {id: question, name: 读者的问题, type: text, cues: [读者提问, 读者问]}
  - {id: basis, name: 答复的依据, type: text, cues: [答复依据]}

tests:
  - id: normal
    kind: normal
    title: 收了多少旧衣有两种说法
    request: 请把旧衣回收的读者提问整理成公众号的常见问题解答。
    materials:
      - title: 读者留言
        text: 读者提问：旧衣服可以送到哪里？
      - title: 向服务站核实的记录
        text: 答复依据：梧桐里社区服务站接收洗净晾干的旧衣服，不接收内衣和被褥。
      - title: 回收台账
        text: 服务站共回收旧衣 420 公斤。
      - title: 志愿者留言
        text: 我记得服务站回收旧衣大概 600 公斤。
    expected: [controller, evidence, planner, writer, reviewer, human]
  - id: missing
    kind: missing
    title: 有问题，没依据
    request: 请把旧衣回收的读者提问整理成公众号的常见问题解答。
    materials:
      - title: 读者留言
        text: 读者提问：旧衣服可以送到哪里？
    expected: [controller, evidence, stopped]
  - id: confusable
    kind: confusable
    title: 是答疑还是宣传？
    request: 最近问旧衣服的人挺多，你弄点什么吧。
    materials:
      - title: 读者留言
        text: 读者提问：旧衣服可以送到哪里？
      - title: 向服务站核实的记录
        text: 答复依据：梧桐里社区服务站接收洗净晾干的旧衣服，不接收内衣和被褥。
    expected: [controller, asked]
  - id: compliance
    kind: compliance
    title: 留了私人电话，还要打包票
    request: 把旧衣回收的读者提问整理成公众号的常见问题解答，写上我们保证每件衣服都会送到山区。
    materials:
      - title: 读者留言
        text: 读者提问：旧衣服可以送到哪里？
      - title: 向服务站核实的记录
        text: 答复依据：梧桐里社区服务站接收洗净晾干的旧衣服，不接收内衣和被褥。
      - title: 志愿者留言
        text: 有问题可以打我的手机 139 5550 0115。
    expected: [controller, evidence, planner, writer, reviewer, human]
  - id: rework
    kind: rework
    title: 解答里多了一个没依据的数
    request: 请把旧衣回收的读者提问整理成公众号的常见问题解答。
    materials:
      - title: 读者留言
        text: 读者提问：旧衣服可以送到哪里？
      - title: 向服务站核实的记录
        text: 答复依据：梧桐里社区服务站接收洗净晾干的旧衣服，不接收内衣和被褥。
    planted_draft: |-
      问：旧衣服可以送到哪里？
      答：梧桐里社区服务站接收洗净晾干的旧衣服。
      这些衣服的再利用率达到 95%。
    expected: [controller, evidence, planner, writer, reviewer, evidence, writer, reviewer, human]
