"""The model actor: prompts, report schemas and the client of an OpenAI-compatible service."""
