format: 1
id: sorting
title: Sorting
chapters: [bubble]
