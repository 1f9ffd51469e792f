# chain of child
class Child:
    def __init__(self, name, beside=None):
        self.name = name
        self.beside = beside


last = child = Child("Eve")
for name in ["Dan", "Cas", "Bo", "Ann"]:
    child = Child(name, child)
last.beside = child
while child.beside is not child:
    child = child.beside
    print(child.beside.name, "is out")
    child.beside = child.beside.beside
