# Runs in each kernel of the lab, in the learner's own namespace, where it leaves no name.
__import__("splitfirst.exams.libraries", fromlist=["_"]).on_kernel_start()
