format: 1
id: my-course
title: My course
chapters: [first]
