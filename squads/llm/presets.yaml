# From each provider's documents. docs/models.md says which have been tried.
#   formats    the kinds of structured output to try, best first
#   passing    error codes that mean "no credit" elsewhere, but here pass by themselves
deepseek:
  name: DeepSeek
  address: https://api.deepseek.com/v1
  example: deepseek-chat
  formats: [json_object, text]
qwen:
  name: Qwen 通义千问
  address: https://dashscope.aliyuncs.com/compatible-mode/v1
  example: qwen-plus
  extra: {enable_thinking: false}
  passing: [insufficient_quota]
kimi:
  name: Kimi
  address: https://api.moonshot.cn/v1
  example: kimi-latest
glm:
  name: GLM 智谱
  address: https://open.bigmodel.cn/api/paas/v4
  example: glm-4-flash
  formats: [json_object, text]
openai:
  name: OpenAI
  address: https://api.openai.com/v1
  example: gpt-4o-mini
ollama:
  name: Ollama
  address: http://127.0.0.1:11434/v1
  example: qwen3:8b
  needs_key: false
custom:
  needs_key: false
