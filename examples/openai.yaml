# yaml-language-server: $schema=../manifest.schema.json
kind: Secret
name: openai
fromEnv: OPENAI_API_KEY
---
kind: Provider
name: openai
type: openai-compatible
baseUrl: https://api.openai.com/v1
secret: openai
---
kind: Agent
name: helper
instructions: Be brief.
model:
  provider: openai
  name: gpt-4.1-mini
