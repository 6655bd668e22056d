identifier: base
abstract: true
perception:
  sight_radius: 3
boldness: { min: 0, max: 1 }
goals: [Sleep]
=====
identifier: smith
extends: base
goals: [Work, Sleep]
job: forge
=====
identifier: dog
extends: smith
domains: [town]
goals: [Heel]
perception: { aggro_memory_seconds: 1 }
