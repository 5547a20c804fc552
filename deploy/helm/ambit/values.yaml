image:
  # Build it from the Dockerfile, and push it to a registry of yours.
  repository: ambit
  # The chart's appVersion when empty.
  tag: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

# The names of three Secrets that you create. The chart holds no credential, and each pod reads only its own.
secrets:
  # DATABASE_URL as ambit_api, and REDIS_URL.
  api: ambit-api
  # DATABASE_URL as ambit_worker, REDIS_URL and AMBIT_SECRET_KEY.
  worker: ambit-worker
  # DATABASE_URL as the owner. To have the roles made, AMBIT_API_DATABASE_PASSWORD and AMBIT_WORKER_DATABASE_PASSWORD.
  migration: ambit-migration

# With `postgres`, the Secrets need no REDIS_URL.
queue: redis
logLevel: info
# How long work in flight may go on after SIGTERM. The pods' grace periods follow from it.
drainSeconds: 25

api:
  port: 8420
  # Without autoscaling.
  replicas: 2
  autoscaling:
    enabled: true
    minReplicas: 2
    maxReplicas: 6
    targetCpuPercent: 70
  # How long a stopping pod goes on accepting requests, while proxies learn that it is leaving.
  stopDelaySeconds: 5
  service:
    type: ClusterIP
    port: 80
    annotations: {}
  resources:
    requests: { cpu: 500m, memory: 256Mi }
    limits: { memory: 2Gi }
  # Further variables, such as AMBIT_OIDC_ISSUER, in the form of a container's `env`.
  env: []
  volumes: []
  volumeMounts: []
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

worker:
  healthPort: 8421
  concurrency: 256
  # Private hosts that Runs may call. networkPolicy.workerEgress must allow them too.
  egressAllow: []
  # Without autoscaling.
  replicas: 2
  # Needs KEDA, and a Prometheus that scrapes the API.
  autoscaling:
    enabled: true
    # At least 1: workers also reconcile Deployments and recover Runs.
    minReplicas: 2
    maxReplicas: 8
    # The share of each worker's slots that ready and running Runs should fill.
    targetSlotPercent: 75
    prometheusUrl: http://prometheus-operated.monitoring.svc:9090
    # Picks this release's series. By default, the `namespace` and `pod` labels of its API.
    selector: ''
  resources:
    requests: { cpu: 500m, memory: 256Mi }
    limits: { memory: 2Gi }
  env: []
  volumes: []
  volumeMounts: []
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

migration:
  deadlineSeconds: 600
  resources:
    requests: { cpu: 100m, memory: 128Mi }
    limits: { memory: 512Mi }
  env: []
  volumes: []
  volumeMounts: []
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

ingress:
  # No Ingress when empty.
  host: ''
  className: ''
  tlsSecret: ''
  annotations: {}

metrics:
  port: 9464
  # A PodMonitor and a PrometheusRule for the Prometheus Operator. Without it, pods carry prometheus.io annotations.
  operator: false
  # The labels by which your Prometheus selects those two.
  labels: {}
  # A ConfigMap that Grafana's sidecar loads.
  dashboard: false

tracing:
  # An OTLP/HTTP collector. Off when empty. networkPolicy.egress must allow it.
  endpoint: ''
  ratio: 1

networkPolicy:
  enabled: true
  # Who may call the API. Anyone when empty.
  apiFrom: []
  # Who may read metrics.
  metricsFrom:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: monitoring }
  # For every pod, besides DNS: PostgreSQL and Redis. Narrow it with `to`.
  egress:
    - ports: [{ port: 5432 }, { port: 6379 }]
  # Besides that, the API reaches public addresses on port 443 for OIDC issuers, and workers on any port.
  apiEgress: []
  workerEgress: []
