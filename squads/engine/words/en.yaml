kinds:
  controller: Controller
  evidence: Researcher
  redactor: Redactor
  planner: Planner
  writer: Writer
  checker: Checker
  reviewer: Reviewer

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

phrases: {}
