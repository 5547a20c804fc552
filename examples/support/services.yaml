# yaml-language-server: $schema=../../manifest.schema.json
kind: Secret
name: openai
fromEnv: OPENAI_API_KEY
---
kind: Provider
name: support
type: openai-compatible
baseUrl: https://api.openai.com/v1
secret: openai
---
kind: ToolServer
name: orders
url: http://127.0.0.1:4100/mcp
auth:
  delegated: true
