title: Python leren met spellen
