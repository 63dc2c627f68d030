releases:
  - name: shop
    namespace: shop
    chart: ./chart
    postRenderer: podplace
    postRendererArgs: [--strict]
