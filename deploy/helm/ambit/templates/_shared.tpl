{{/* Templates that take a list expect the root context and a component: api, worker or migration. */}}

{{- define "ambit.name" -}}
{{- $name := ternary .Release.Name (printf "%s-ambit" .Release.Name) (contains "ambit" .Release.Name) -}}
{{- /* Leaves room for a component, and for the prefix that KEDA gives its HPA. */ -}}
{{- if gt (len $name) 44 -}}
{{- printf "%s-%s" (trunc 35 $name | trimSuffix "-") (sha256sum $name | trunc 8) -}}
{{- else -}}
{{- $name -}}
{{- end -}}
{{- end }}

{{- define "ambit.selector" -}}
app.kubernetes.io/name: ambit
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* It ends with the labels, so that a caller can add to them. */}}
{{- define "ambit.metadata" -}}
{{- $ := first . -}}
name: {{ include "ambit.name" $ }}-{{ last . }}
namespace: {{ $.Release.Namespace | quote }}
labels:
  {{- include "ambit.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ $.Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ $.Release.Service }}
{{- end }}

{{/* Variables are named one by one, so a Secret that holds more than it should gives no more away. */}}
{{- define "ambit.fromSecret" -}}
- name: {{ .key }}
  valueFrom:
    secretKeyRef: { name: {{ .secret | quote }}, key: {{ .key }}, optional: {{ .optional | default false }} }
{{- end }}

{{- define "ambit.serviceEnv" -}}
{{- $ := first . -}}
{{- $secret := get $.Values.secrets (last .) -}}
{{ include "ambit.fromSecret" (dict "secret" $secret "key" "DATABASE_URL") }}
{{- if eq $.Values.queue "redis" }}
{{ include "ambit.fromSecret" (dict "secret" $secret "key" "REDIS_URL") }}
{{- end }}
- { name: AMBIT_LOG_LEVEL, value: {{ $.Values.logLevel | quote }} }
- { name: AMBIT_SHUTDOWN_GRACE_SECONDS, value: {{ $.Values.drainSeconds | quote }} }
- { name: AMBIT_METRICS_PORT, value: {{ $.Values.metrics.port | quote }} }
{{- with $.Values.tracing.endpoint }}
- { name: OTEL_EXPORTER_OTLP_ENDPOINT, value: {{ quote . }} }
- { name: AMBIT_TRACE_RATIO, value: {{ printf "%f" (float64 $.Values.tracing.ratio) | quote }} }
{{- end }}
{{- end }}

{{- define "ambit.podMetadata" -}}
{{- $ := first . -}}
{{- $annotations := deepCopy (get $.Values (last .)).podAnnotations -}}
{{- if not (or $.Values.metrics.operator (eq (last .) "migration")) -}}
{{- $annotations = merge $annotations (dict "prometheus.io/scrape" "true" "prometheus.io/port" (toString $.Values.metrics.port)) -}}
{{- end -}}
labels:
  {{- include "ambit.selector" . | nindent 2 }}
annotations: {{ toJson $annotations }}
{{- end }}

{{/* It ends inside the pod's one container, so that a caller can add to that. */}}
{{- define "ambit.pod" -}}
{{- $ := first . -}}
{{- $own := get $.Values (last .) -}}
automountServiceAccountToken: false
{{- /* A Service called ambit or ambit-worker would set AMBIT_PORT or AMBIT_WORKER_PORT to a URL. */}}
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 1000
  runAsGroup: 1000
  seccompProfile: { type: RuntimeDefault }
imagePullSecrets: {{ toJson $.Values.image.pullSecrets }}
nodeSelector: {{ toJson $own.nodeSelector }}
tolerations: {{ toJson $own.tolerations }}
affinity: {{ toJson $own.affinity }}
topologySpreadConstraints:
  - maxSkew: 1
    topologyKey: kubernetes.io/hostname
    whenUnsatisfiable: ScheduleAnyway
    labelSelector:
      matchLabels:
        {{- include "ambit.selector" . | nindent 8 }}
volumes: {{ append $own.volumes (dict "name" "tmp" "emptyDir" (dict "sizeLimit" "64Mi")) | toJson }}
containers:
  - name: {{ last . }}
    image: {{ printf "%s:%s" $.Values.image.repository ($.Values.image.tag | default $.Chart.AppVersion) | quote }}
    imagePullPolicy: {{ $.Values.image.pullPolicy }}
    securityContext:
      readOnlyRootFilesystem: true
      allowPrivilegeEscalation: false
      capabilities: { drop: [ALL] }
    terminationMessagePolicy: FallbackToLogsOnError
    resources: {{ toJson $own.resources }}
    volumeMounts: {{ append $own.volumeMounts (dict "name" "tmp" "mountPath" "/tmp") | toJson }}
{{- end }}

{{/* Liveness asks nothing of the database: restarting every pod would not bring that back. */}}
{{- define "ambit.probes" -}}
startupProbe:
  httpGet: { path: /healthz, port: http }
  periodSeconds: 1
  failureThreshold: 60
livenessProbe:
  httpGet: { path: /healthz, port: http }
  timeoutSeconds: 5
  failureThreshold: 6
readinessProbe:
  httpGet: { path: /readyz, port: http }
  periodSeconds: 5
  timeoutSeconds: 3
{{- end }}

{{/* A process that has not stopped 4 s after its drain exits by itself. */}}
{{- define "ambit.stopSeconds" -}}
{{ add .Values.drainSeconds 5 }}
{{- end }}
