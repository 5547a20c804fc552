rule_files: [../../deploy/helm/ambit/files/alerts.yaml]
tests:
  - name: a few failures and one lost worker are no cause for alarm
    interval: 1m
    input_series:
      - { series: 'ambit_workers', values: '2x30' }
      - { series: 'ambit_dependency_up{dependency="queue"}', values: '1x30' }
      - { series: 'ambit_backlog_age_seconds', values: '3x30' }
      - { series: 'ambit_runs_ended_total{status="succeeded"}', values: '0+100x30' }
      - { series: 'ambit_runs_ended_total{status="failed", code="model_rejected"}', values: '0+5x30' }
      - { series: 'ambit_runs_ended_total{status="failed", code="internal"}', values: '0+0x30' }
      - { series: 'ambit_http_requests_total{route="/v1/runs", status="202"}', values: '0+100x30' }
      - { series: 'ambit_http_requests_total{route="/v1/runs", status="503"}', values: '0+1x30' }
      - { series: 'ambit_revocation_delay_seconds_bucket{le="5"}', values: '0+1x30' }
      - { series: 'ambit_revocation_delay_seconds_bucket{le="10"}', values: '0+1x30' }
      - { series: 'ambit_revocation_delay_seconds_bucket{le="+Inf"}', values: '0+1x30' }
      - { series: 'ambit_recoveries_total{reason="lease_expired"}', values: '0x10 50x20' }
      - { series: 'ambit_recoveries_total{reason="job_lost"}', values: '0x10 50x20' }
      - { series: 'ambit_reconciliations_total{outcome="succeeded"}', values: '0+12x30' }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples: []
  - name: everything is wrong
    interval: 1m
    input_series:
      - { series: 'ambit_workers', values: '0x30' }
      - { series: 'ambit_dependency_up{dependency="queue"}', values: '0x30' }
      - { series: 'ambit_backlog_age_seconds', values: '500x30' }
      - { series: 'ambit_runs_ended_total{status="succeeded"}', values: '0+100x30' }
      - { series: 'ambit_runs_ended_total{status="failed", code="model_rejected"}', values: '0+50x30' }
      - { series: 'ambit_runs_ended_total{status="failed", code="internal"}', values: '0+1x30' }
      - { series: 'ambit_http_requests_total{route="/v1/runs", status="202"}', values: '0+100x30' }
      - { series: 'ambit_http_requests_total{route="/v1/runs", status="503"}', values: '0+20x30' }
      - { series: 'ambit_revocation_delay_seconds_bucket{le="5"}', values: '0+0x30' }
      - { series: 'ambit_revocation_delay_seconds_bucket{le="10"}', values: '0+1x30' }
      - { series: 'ambit_revocation_delay_seconds_bucket{le="+Inf"}', values: '0+1x30' }
      - { series: 'ambit_recoveries_total{reason="lease_expired"}', values: '0+1x30' }
      - { series: 'ambit_recoveries_total{reason="job_lost"}', values: '0+1x30' }
      - { series: 'ambit_reconciliations_total{outcome="succeeded"}', values: '0+0x30' }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="AmbitNoWorkers"}', value: 1 }
          - { labels: '{alertname="AmbitDependencyDown"}', value: 1 }
          - { labels: '{alertname="AmbitBacklogOld"}', value: 1 }
          - { labels: '{alertname="AmbitRunsFailing"}', value: 1 }
          - { labels: '{alertname="AmbitInternalErrors"}', value: 1 }
          - { labels: '{alertname="AmbitApiErrors"}', value: 1 }
          - { labels: '{alertname="AmbitRevocationSlow"}', value: 1 }
          - { labels: '{alertname="AmbitLeasesExpiring"}', value: 1 }
          - { labels: '{alertname="AmbitJobsLost"}', value: 1 }
          - { labels: '{alertname="AmbitReconcilerStalled"}', value: 1 }
  - name: nothing reports
    interval: 1m
    input_series:
      - { series: 'up', values: '0x30' }
    promql_expr_test:
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 10m
        exp_samples:
          - { labels: '{alertname="AmbitNotReporting"}', value: 1 }
