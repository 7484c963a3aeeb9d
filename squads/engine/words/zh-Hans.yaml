kinds:
  controller: 主控
  evidence: 资料员
  redactor: 脱敏员
  planner: 结构员
  writer: 写作员
  checker: 核对员
  reviewer: 审核员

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

phrases: {}
