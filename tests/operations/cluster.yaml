# What the chart expects of a cluster. The three definitions are minimal stand-ins written for these tests.
# They are not KEDA's or the Prometheus Operator's, and passing them does not show that those accept the chart.
apiVersion: v1
kind: Namespace
metadata:
  name: agents
  labels: { pod-security.kubernetes.io/warn: restricted }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: scaledobjects.keda.sh }
spec:
  group: keda.sh
  scope: Namespaced
  names: { plural: scaledobjects, kind: ScaledObject }
  versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [scaleTargetRef, triggers]
              properties:
                scaleTargetRef: { type: object, properties: { name: { type: string } } }
                minReplicaCount: { type: integer }
                maxReplicaCount: { type: integer }
                advanced: { type: object, x-kubernetes-preserve-unknown-fields: true }
                triggers:
                  type: array
                  items:
                    type: object
                    properties:
                      type: { type: string }
                      metricType: { type: string }
                      metadata: { type: object, additionalProperties: { type: string } }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: podmonitors.monitoring.coreos.com }
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: { plural: podmonitors, kind: PodMonitor }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: prometheusrules.monitoring.coreos.com }
spec:
  group: monitoring.coreos.com
  scope: Namespaced
  names: { plural: prometheusrules, kind: PrometheusRule }
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true }
