# The tag of every image. The images do not exist.
tag: "1"
