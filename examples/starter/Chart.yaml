apiVersion: v2
name: starter
version: 0.1.0
description: A router, a platform component and an application, for the README and the tutorial.
