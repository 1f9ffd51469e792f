# tree of baum, calls
from __future__ import annotations

from dataclasses import dataclass


@dataclass
class Knoten:
    wert: int
    li: Knoten | None = None
    re: Knoten | None = None
    hoehe: int = 1


def h(k):
    return k.hoehe if k else 0


def messen(k):
    k.hoehe = 1 + max(h(k.li), h(k.re))
    return k


def nach_links(k):
    oben = k.re
    k.re = oben.li
    oben.li = messen(k)
    return messen(oben)


def einfuegen(k, wert):
    if k is None:
        return Knoten(wert)
    if wert < k.wert:
        k.li = einfuegen(k.li, wert)
    else:
        k.re = einfuegen(k.re, wert)
    if h(k.re) - h(k.li) > 1:
        return nach_links(k)
    return messen(k)


baum = None
for zahl in range(1, 8):
    baum = einfuegen(baum, zahl)
