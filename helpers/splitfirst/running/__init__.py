"""Running someone else's code: real kernels, limits and confinement."""
