{{- if .Values.metrics.operator }}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  {{- include "ambit.metadata" (list . "metrics") | nindent 2 }}
    {{- with .Values.metrics.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: ambit
      app.kubernetes.io/instance: {{ quote .Release.Name }}
  podMetricsEndpoints:
    - { port: metrics, interval: 15s }
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "ambit.metadata" (list . "alerts") | nindent 2 }}
    {{- with .Values.metrics.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  {{- .Files.Get "files/alerts.yaml" | nindent 2 }}
{{- end }}
{{- if .Values.metrics.dashboard }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "ambit.metadata" (list . "dashboard") | nindent 2 }}
    grafana_dashboard: '1'
data:
  ambit.json: {{ .Files.Get "files/dashboard.json" | quote }}
{{- end }}
