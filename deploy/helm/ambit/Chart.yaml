apiVersion: v2
name: ambit
description: A self-hosted runtime for AI agents. Bring PostgreSQL, and Redis for throughput.
type: application
version: 0.1.0
appVersion: 0.1.0
# For the `sleep` action that delays the API's stop.
kubeVersion: '>=1.30.0-0'
