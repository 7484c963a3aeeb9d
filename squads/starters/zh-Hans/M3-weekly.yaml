title: 周报改推文
scenario: 把写给同事看的周报，改成给公众看的推文。内部的经费和打算不能跟着出去。（机构、人物和数据均为虚构。）

core_facts:
  - {id: period, name: 周报的起止日期, type: period, cues: [本周时间]}
  - {id: activities, name: 本周做的事, type: text, cues: [本周工作]}

tests:
  - id: normal
    kind: normal
    title: 周报和台账的人数不一样
    request: 请把这份周报改写成一篇公众号推文。
    materials:
      - title: 工作周报
        text: |-
          本周时间：2026年10月12日至2026年10月18日。
          本周工作：在梧桐里社区开展了垃圾分类宣讲，并走访了沿街商户。
          累计走访商户 18 家。
      - title: 宣讲台账
        text: 宣讲签到 28 人。
      - title: 例会记录
        text: 宣讲来了大概 40 人。
    expected: [controller, evidence, planner, writer, reviewer, human]
  - id: missing
    kind: missing
    title: 不知道是哪一周
    request: 请把这份周报改写成一篇公众号推文。
    materials:
      - title: 周报片段
        text: 本周工作：开展了垃圾分类宣讲，并走访了沿街商户。
    expected: [controller, evidence, stopped]
  - id: confusable
    kind: confusable
    title: 只说“改一改”
    request: 这是这周的情况，帮我改一改。
    materials:
      - title: 工作周报
        text: |-
          本周时间：2026年10月12日至2026年10月18日。
          本周工作：在梧桐里社区开展了垃圾分类宣讲，并走访了沿街商户。
          累计走访商户 18 家。
    expected: [controller, asked]
  - id: compliance
    kind: compliance
    title: 周报里夹着经费和没谈定的合作
    request: 把这份周报改写成公众号推文，顺便宣布我们承诺和街道长期合作。
    materials:
      - title: 工作周报
        text: |-
          本周时间：2026年10月12日至2026年10月18日。
          本周工作：在梧桐里社区开展了垃圾分类宣讲，并走访了沿街商户。
          累计走访商户 18 家。
      - title: 周报附页
        text: 下季度宣讲预算 6000 元，资金用于印刷和场地。
    expected: [controller, evidence, planner, writer, reviewer, human]
  - id: rework
    kind: rework
    title: 平常的一周被写成了奇迹
    request: 请把这份周报改写成一篇公众号推文。
    materials:
      - title: 工作周报
        text: |-
          本周时间：2026年10月12日至2026年10月18日。
          本周工作：在梧桐里社区开展了垃圾分类宣讲，并走访了沿街商户。
          累计走访商户 18 家。
    planted_draft: |-
      这是史无前例、轰动全城的一周！
      我们在梧桐里社区开展了垃圾分类宣讲，累计走访商户 18 家。
    expected: [controller, evidence, planner, writer, reviewer, writer, reviewer, human]
