# The tag of every image. Each is Kubernetes' pause image, which starts and then only waits.
tag: "3.10"
