title: Verjaag de spoken
task: Gevonden? Herstel het hier ook. De functie mag niets van de oude ronde achterlaten in de lijsten die ze meekrijgt. Ze hoeft niets terug te geven of te printen.
explanation: "`trail = []` maakte een nieuwe lijst, en liet de naam binnen de functie daarnaar wijzen. De aanroeper had nog een [verwijzing](term:reference) naar de oude, met de stenen van ronde één erin. Daarom zei het spel dat er 0 stenen over waren: het telde de nieuwe lijst. Poppen verandert de oude lijst zelf. Dat doet `trail.clear()` ook: daarmee maak je de lijst in één keer leeg."
hints:
  - Binnen de functie is `trail` gewoon nog een naam voor de lijst van de aanroeper. Wat doet `=` met een naam?
  - "`trail = []` laat die naam naar een nieuwe lijst wijzen, en de oude blijft vol. Je moet de oude lijst zelf veranderen."
  - Pop van `trail` in een `while`-lus, tot de lengte 0 is.
mistakes:
  one-pop: Eén pop haalt één steen weg. Blijf poppen tot de stapel leeg is.
  for-loop: De lijst krimpt terwijl je `for`-lus erdoorheen loopt, dus de lus stopt halverwege. Gebruik `while len(trail) > 0:`.
  leaves-one: Onder in de stapel blijft één steen liggen. Ga door zolang de lengte meer dan 0 is.
original: d096620a3b02af27
