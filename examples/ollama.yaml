# yaml-language-server: $schema=../manifest.schema.json
kind: Provider
name: ollama
type: openai-compatible
baseUrl: http://127.0.0.1:11434/v1
---
kind: Agent
name: helper
instructions: Be brief.
model:
  provider: ollama
  name: llama3.2
