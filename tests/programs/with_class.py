class Section:
    def __init__(self, title):
        self.title = title

    def __enter__(self):
        print("begin", self.title)
        return self.title.upper()

    def __exit__(self, kind, error, traceback):
        print("end", self.title, kind)
        return kind is KeyError


def read():
    with Section("read") as title:
        return title


with Section("outer") as a, Section("inner") as b:
    print(a, b, read())
    print({}["missing"])
print("carried on")
