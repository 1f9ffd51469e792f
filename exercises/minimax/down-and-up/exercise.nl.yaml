title: Omlaag en omhoog
task: Deze functie heeft één `print` voordat ze zichzelf aanroept, en één daarna. Typ alles wat het programma print.
explanation: Regels vóór de aanroep worden uitgevoerd op weg naar beneden. Regels erna komen aan de beurt op weg naar boven, in omgekeerde volgorde. Elke aanroep heeft nog zijn eigen `depth` als hij wakker wordt.
hints:
  - Een aanroep die wacht, is nog niet klaar. Hij moet nog een regel uitvoeren.
  - "`dive(2)` print iets, en wacht dan tot `dive(1)` helemaal klaar is. Er komen in totaal vijf regels."
original: aaad4d34139119f0
