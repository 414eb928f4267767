# Two servers side by side, for Kubernetes 1.31 or later. See docs/hosts.md.
# Change the image and the domain, which are both under example.org.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: gobsmack
spec:
  # Each needs a Service of its own, below.
  replicas: 2
  # A pod's number is its public port: gobsmack-30001, gobsmack-30002 and so on.
  ordinals:
    start: 30001
  podManagementPolicy: Parallel
  serviceName: gobsmack
  selector:
    matchLabels:
      app.kubernetes.io/name: gobsmack
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gobsmack
    spec:
      # The drain's 600 s count against this. It may wait 15 s more, and the stop takes up to 2 s.
      terminationGracePeriodSeconds: 630
      # The Services' variables would start with GOBSMACK_, as the server's options do.
      enableServiceLinks: false
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        # Otherwise each mount would open the key and the database to the group.
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: server
          image: registry.example.org/gobsmack-server:1
          ports:
            - { name: game, protocol: UDP, containerPort: 24625 }
          env:
            - name: PUBLIC_PORT
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['apps.kubernetes.io/pod-index']
            - name: GOBSMACK_PUBLIC_ADDRESS
              value: gobsmack-$(PUBLIC_PORT).example.org:$(PUBLIC_PORT)
            - name: GOBSMACK_NAME
              value: Gobsmack $(PUBLIC_PORT)
            - name: GOBSMACK_LOG_FORMAT
              value: json
            - name: GOBSMACK_PASSWORD
              valueFrom:
                secretKeyRef: { name: gobsmack, key: password, optional: true }
          volumeMounts:
            - { name: data, mountPath: /data }
          # Each time-out outlasts the command's own 4.5 s, so that its reason is what gets recorded.
          startupProbe:
            exec:
              command: [gobsmack-server, health]
            timeoutSeconds: 6
            periodSeconds: 2
            failureThreshold: 30
          livenessProbe:
            exec:
              command: [gobsmack-server, health]
            timeoutSeconds: 6
            periodSeconds: 20
            # A server that has hung cannot drain.
            terminationGracePeriodSeconds: 30
          # Not --ready, which fails in a drain: kube-proxy forgets the UDP flows of an unready pod.
          readinessProbe:
            exec:
              command: [gobsmack-server, health]
            timeoutSeconds: 6
            periodSeconds: 10
          lifecycle:
            preStop:
              exec:
                command: [gobsmack-server, drain, --seconds, "600"]
          # No CPU limit, since a throttled server's ticks are late.
          resources:
            requests: { cpu: 500m, memory: 128Mi }
            limits: { memory: 512Mi }
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: { storage: 1Gi }
---
# Names the pods inside the cluster. Players do not use it.
apiVersion: v1
kind: Service
metadata:
  name: gobsmack
spec:
  clusterIP: None
  selector:
    app.kubernetes.io/name: gobsmack
---
apiVersion: v1
kind: Service
metadata:
  name: gobsmack-30001
spec:
  type: LoadBalancer
  selector:
    statefulset.kubernetes.io/pod-name: gobsmack-30001
  ports:
    - { protocol: UDP, port: 30001, nodePort: 30001, targetPort: game }
  # Keeps players' own addresses, for limits and bans.
  externalTrafficPolicy: Local
  # Keeps the route open while the pod drains. The server turns newcomers away itself.
  publishNotReadyAddresses: true
---
apiVersion: v1
kind: Service
metadata:
  name: gobsmack-30002
spec:
  type: LoadBalancer
  selector:
    statefulset.kubernetes.io/pod-name: gobsmack-30002
  ports:
    - { protocol: UDP, port: 30002, nodePort: 30002, targetPort: game }
  externalTrafficPolicy: Local
  publishNotReadyAddresses: true
