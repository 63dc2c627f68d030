apiVersion: v2
name: shop
version: 0.1.0
description: Workloads of each sort that podplace treats differently. The chart itself places none of them.
