source: github.com/nginx/nginx-gateway-fabric
parts:
  - class: router
    why: The NGINX that it runs for each Gateway takes the traffic from outside.
    scales: true
    whyScales: >-
      The manual gives more replicas as a way to scale a Gateway's NGINX
      (docs.nginx.com/nginx-gateway-fabric/how-to/scaling).
    signs:
      - runs: [nginx-gateway-fabric/nginx]
  - class: platform
    why: The controller only configures them.
    signs:
      - app: [nginx-gateway-fabric]
      - runs: [nginx-gateway-fabric]
