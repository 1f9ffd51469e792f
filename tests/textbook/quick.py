# bars of daten, calls
def teile(a, von, bis):
    grenze = a[bis]
    i = von
    for j in range(von, bis):
        if a[j] < grenze:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[bis] = a[bis], a[i]
    return i


def sortiere(a, von, bis):
    if von < bis:
        mitte = teile(a, von, bis)
        sortiere(a, von, mitte - 1)
        sortiere(a, mitte + 1, bis)


daten = [33, -12, 71, 5, 48, 90, 21, 64, 40]
sortiere(daten, 0, len(daten) - 1)
