releases:
  - name: shop
    namespace: shop
    chart: ./chart
    postRenderer: podplace
    postRendererArgs: [--inventory=hosts.ini, --namespace=shop, --strict]
