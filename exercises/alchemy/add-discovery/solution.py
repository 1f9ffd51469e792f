def add_discovery(elements, discoveries, name):
    number = elements.index(name)
    if number not in discoveries:
        discoveries.append(number)
