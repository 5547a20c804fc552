{{- $name := include "ambit.name" . -}}
{{- range $component := list "api" "worker" }}
{{- with (get $.Values $component).autoscaling }}
{{- if gt (int .minReplicas) (int .maxReplicas) }}
{{- fail (printf "%s.autoscaling.minReplicas is above maxReplicas" $component) }}
{{- end }}
{{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "ambit.metadata" (list $ $component) | nindent 2 }}
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "ambit.selector" (list $ $component) | nindent 6 }}
{{- end }}
{{- with .Values.api.autoscaling }}
{{- if .enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "ambit.metadata" (list $ "api") | nindent 2 }}
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: {{ $name }}-api }
  minReplicas: {{ .minReplicas }}
  maxReplicas: {{ .maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ .targetCpuPercent }} }
{{- end }}
{{- end }}
{{- with .Values.worker.autoscaling }}
{{- if .enabled }}
{{- $selector := .selector | default (printf "namespace=%q, pod=~\"%s-api-[^-]+-[^-]+\"" $.Release.Namespace $name) }}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  {{- include "ambit.metadata" (list $ "worker") | nindent 2 }}
spec:
  scaleTargetRef: { name: {{ $name }}-worker }
  minReplicaCount: {{ .minReplicas }}
  maxReplicaCount: {{ .maxReplicas }}
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # A worker that is removed may have to abandon a model call, so they go slowly.
        scaleDown:
          stabilizationWindowSeconds: 300
          policies: [{ type: Percent, value: 25, periodSeconds: 60 }]
  triggers:
    # Not the BullMQ list, which fairness keeps short whatever the backlog. Every API pod reports the same totals.
    - type: prometheus
      metricType: AverageValue
      metadata:
        serverAddress: {{ quote .prometheusUrl }}
        query: {{ printf "sum(max by (state) (ambit_runs{state=~\"ready|running\", %s}))" $selector | quote }}
        threshold: {{ div (mul $.Values.worker.concurrency .targetSlotPercent) 100 | max 1 | quote }}
        # No data is an error, which keeps the present number of workers. As a zero it would remove them.
        ignoreNullValues: 'false'
{{- end }}
{{- end }}
