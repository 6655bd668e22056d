%YAML 1.2
%TAG !e! tag:yaml.org,2002:
---
identifier: !e!str wolf
x-bite: &bite
  id: 'bite'
  range: !!float 1
domains: [creatures, scent]
perception.smell_radius: &far 1_0
wander_radius: *far
throttleable: yes
? faction
: >-
  grey
  pack
attacks:
  - *bite
  - <<: [*bite]
    id: |+2
      maul
...
