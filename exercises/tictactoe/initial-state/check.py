FRESH = True
EXAMPLES = [(), (), ()]
