identifier: traveller
body: { speed: 6 }
goals: [ { name: Travel } ]
