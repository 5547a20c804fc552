{{- define "ambit.publicAddresses" -}}
- ipBlock:
    cidr: 0.0.0.0/0
    except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
- ipBlock: { cidr: '2000::/3' }
{{- end }}

{{- $policy := .Values.networkPolicy }}
{{- if $policy.enabled }}
{{- range $component := list "api" "worker" "migration" }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "ambit.metadata" (list $ $component) | nindent 2 }}
  {{- if eq $component "migration" }}
  # The Job runs before the release's ordinary objects exist.
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-weight: '-1'
    helm.sh/hook-delete-policy: before-hook-creation
  {{- end }}
spec:
  podSelector:
    matchLabels:
      {{- include "ambit.selector" (list $ $component) | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- if ne $component "migration" }}
  ingress:
    - ports: [{ port: metrics }]
      from: {{ toJson $policy.metricsFrom }}
    {{- if eq $component "api" }}
    - ports: [{ port: http }]
      from: {{ toJson $policy.apiFrom }}
    {{- end }}
  {{- end }}
  egress:
    - ports: [{ port: 53, protocol: UDP }, { port: 53, protocol: TCP }]
    {{- range concat $policy.egress (get $policy (print $component "Egress") | default list) }}
    - {{ toJson . }}
    {{- end }}
    {{- if ne $component "migration" }}
    - to:
        {{- include "ambit.publicAddresses" . | nindent 8 }}
      {{- if eq $component "api" }}
      ports: [{ port: 443 }]
      {{- end }}
    {{- end }}
{{- end }}
{{- end }}
