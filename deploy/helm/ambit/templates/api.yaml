{{- $self := list . "api" -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "ambit.metadata" $self | nindent 2 }}
spec:
  {{- if not .Values.api.autoscaling.enabled }}
  replicas: {{ .Values.api.replicas }}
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
      terminationGracePeriodSeconds: {{ add (include "ambit.stopSeconds" .) .Values.api.stopDelaySeconds }}
      {{- include "ambit.pod" $self | nindent 6 }}
          args: [api]
          ports:
            - { name: http, containerPort: {{ .Values.api.port }} }
            - { name: metrics, containerPort: {{ .Values.metrics.port }} }
          {{- include "ambit.probes" . | nindent 10 }}
          lifecycle:
            preStop:
              sleep: { seconds: {{ .Values.api.stopDelaySeconds }} }
          env:
            {{- include "ambit.serviceEnv" $self | nindent 12 }}
            - { name: AMBIT_PORT, value: {{ .Values.api.port | quote }} }
            {{- range .Values.api.env }}
            - {{ toJson . }}
            {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "ambit.metadata" $self | nindent 2 }}
  annotations: {{ toJson .Values.api.service.annotations }}
spec:
  type: {{ .Values.api.service.type }}
  selector:
    {{- include "ambit.selector" $self | nindent 4 }}
  ports:
    - { name: http, port: {{ .Values.api.service.port }}, targetPort: http }
{{- if .Values.ingress.host }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "ambit.metadata" $self | nindent 2 }}
  annotations: {{ toJson .Values.ingress.annotations }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.ingress.tlsSecret }}
  tls:
    - { hosts: [{{ quote $.Values.ingress.host }}], secretName: {{ quote . }} }
  {{- end }}
  rules:
    - host: {{ quote .Values.ingress.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: {{ include "ambit.name" . }}-api, port: { name: http } }
{{- end }}
