{{- $self := list . "worker" -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "ambit.metadata" $self | nindent 2 }}
spec:
  {{- if not .Values.worker.autoscaling.enabled }}
  replicas: {{ .Values.worker.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 25% }
  selector:
    matchLabels:
      {{- include "ambit.selector" $self | nindent 6 }}
  template:
    metadata:
      {{- include "ambit.podMetadata" $self | nindent 6 }}
    spec:
      terminationGracePeriodSeconds: {{ include "ambit.stopSeconds" . }}
      {{- include "ambit.pod" $self | nindent 6 }}
          args: [worker]
          ports:
            - { name: http, containerPort: {{ .Values.worker.healthPort }} }
            - { name: metrics, containerPort: {{ .Values.metrics.port }} }
          {{- include "ambit.probes" . | nindent 10 }}
          env:
            {{- include "ambit.serviceEnv" $self | nindent 12 }}
            {{- include "ambit.fromSecret" (dict "secret" .Values.secrets.worker "key" "AMBIT_SECRET_KEY") | nindent 12 }}
            - { name: AMBIT_WORKER_PORT, value: {{ .Values.worker.healthPort | quote }} }
            - { name: AMBIT_WORKER_CONCURRENCY, value: {{ .Values.worker.concurrency | quote }} }
            - { name: AMBIT_EGRESS_ALLOW, value: {{ join "," .Values.worker.egressAllow | quote }} }
            {{- range .Values.worker.env }}
            - {{ toJson . }}
            {{- end }}
