{{- $self := list . "migration" -}}
{{- $secret := .Values.secrets.migration -}}
{{- if ne (values .Values.secrets | uniq | len) 3 -}}
{{- fail "secrets.api, secrets.worker and secrets.migration must be three different Secrets, since each holds the DATABASE_URL of another role" -}}
{{- end -}}
# It gets no sealing key. The first worker publishes that, so an upgrade cannot undo a rotation.
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "ambit.metadata" $self | nindent 2 }}
  annotations:
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 3
  activeDeadlineSeconds: {{ .Values.migration.deadlineSeconds }}
  template:
    metadata:
      {{- include "ambit.podMetadata" $self | nindent 6 }}
    spec:
      restartPolicy: Never
      {{- include "ambit.pod" $self | nindent 6 }}
          args: [migrate]
          env:
            {{- include "ambit.fromSecret" (dict "secret" $secret "key" "DATABASE_URL") | nindent 12 }}
            {{- range list "AMBIT_API_DATABASE_PASSWORD" "AMBIT_WORKER_DATABASE_PASSWORD" }}
            {{- include "ambit.fromSecret" (dict "secret" $secret "key" . "optional" true) | nindent 12 }}
            {{- end }}
            {{- range .Values.migration.env }}
            - {{ toJson . }}
            {{- end }}
