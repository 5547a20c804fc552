# Prometheus alert rules. docs/operations.md says what to do about each.
# Every API process reports the same instance-wide gauges, so those take `max`, never `sum`.
groups:
  - name: ambit
    rules:
      - alert: AmbitNotReporting
        expr: absent(ambit_workers)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No API process has reported the backlog for 5 minutes.
      - alert: AmbitNoWorkers
        expr: max by (namespace) (ambit_workers) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No worker is alive. Runs are accepted, and none is executed.
      - alert: AmbitDependencyDown
        expr: min by (namespace, dependency) (ambit_dependency_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: A process cannot use the {{ $labels.dependency }}.
      - alert: AmbitBacklogOld
        expr: max by (namespace) (ambit_backlog_age_seconds) > 120
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: A ready Run has waited {{ $value | humanizeDuration }} for a worker.
      - alert: AmbitRunsFailing
        expr: >-
          sum by (namespace) (increase(ambit_runs_ended_total{status="failed"}[10m])) > 10
          and
          sum by (namespace) (increase(ambit_runs_ended_total{status="failed"}[10m]))
          / sum by (namespace) (increase(ambit_runs_ended_total[10m])) > 0.2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than a fifth of Runs are failing.
      - alert: AmbitInternalErrors
        expr: sum by (namespace) (increase(ambit_runs_ended_total{code="internal"}[10m])) > 0
        labels: { severity: warning }
        annotations:
          summary: A Run failed by a fault in Ambit itself.
      - alert: AmbitApiErrors
        expr: >-
          sum by (namespace) (rate(ambit_http_requests_total{status=~"5..", route=~"/v1/.*"}[5m]))
          / sum by (namespace) (rate(ambit_http_requests_total{route=~"/v1/.*"}[5m])) > 0.05
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: '{{ $value | humanizePercentage }} of API requests end in a server error.'
      - alert: AmbitRevocationSlow
        expr: >-
          histogram_quantile(0.99, sum by (namespace, le) (rate(ambit_revocation_delay_seconds_bucket[15m]))) > 5
        labels: { severity: warning }
        annotations:
          summary: A revocation took more than 5 s to end its Runs.
      - alert: AmbitLeasesExpiring
        expr: sum by (namespace) (increase(ambit_recoveries_total{reason="lease_expired"}[10m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: Workers keep losing the Runs that they hold.
      - alert: AmbitJobsLost
        expr: sum by (namespace) (increase(ambit_recoveries_total{reason="job_lost"}[10m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: The queue keeps losing jobs.
      - alert: AmbitReconcilerStalled
        expr: sum by (namespace) (increase(ambit_reconciliations_total{outcome="succeeded"}[5m])) == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: No reconciliation has succeeded lately, so changes to Agents do not take effect.
