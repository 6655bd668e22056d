// The player in RealClientTest. It knows only what the server's packets tell it.
const { once } = require('node:events')
const { setTimeout: sleep } = require('node:timers/promises')
const mineflayer = require('mineflayer')

const [port, cowId, captiveId] = process.argv.slice(2).map(Number)
const bot = mineflayer.createBot({ host: '127.0.0.1', port, username: 'tester', auth: 'offline', version: '1.21.11' })

async function until (what, done) {
  for (const deadline = Date.now() + 20000; !done(); await sleep(50)) {
    if (Date.now() > deadline) throw new Error('Timed out waiting until ' + what)
  }
}

async function watchMobsMove () {
  const first = new Map()
  const moved = new Set()
  await until('a cow, a fish and a bird have moved', () => {
    for (const mob of Object.values(bot.entities)) {
      if (!first.has(mob.id)) first.set(mob.id, mob.position.clone())
      if (mob.position.xzDistanceTo(first.get(mob.id)) > 1) moved.add(mob.name)
    }
    return ['cow', 'cod', 'parrot'].every(name => moved.has(name))
  })
  console.log('saw mobs move')
}

async function wallInAndDigOut (captive) {
  const cell = captive.position.floored()
  const sides = [[1, 0], [0, 1], [0, -1], [-1, 0]]
  for (const [x, z] of sides) {
    for (const y of [0, 1]) {
      const below = bot.blockAt(cell.offset(x, y - 1, z))
      await bot._placeBlockWithOptions(below, cell.offset(0, 1, 0).minus(cell), { forceLook: true })
    }
  }
  bot.chat('walled in')
  await sleep(2000)
  if (!captive.position.floored().equals(cell)) throw new Error('It got out to ' + captive.position)
  console.log('walled it in')

  bot.setQuickBarSlot(1)
  for (const y of [1, 0]) await bot.dig(bot.blockAt(cell.offset(0, y, -1)), true)
  await until('it has come out', () => captive.position.xzDistanceTo(cell) > 3)
  console.log('dug it out')
}

async function hit (cow) {
  const health = bot.health
  const answered = new Promise(resolve => bot.on('entityHurt', (victim, source) => {
    if (victim === bot.entity && source === cow) resolve()
  }))
  bot.attack(cow)
  await Promise.all([answered, until('the cow has struck back', () => bot.health < health)])
  console.log('was answered')
}

async function play () {
  await once(bot, 'spawn')
  await until('the world has arrived', () =>
    bot.entities[cowId] && bot.entities[captiveId] && bot.heldItem && bot.blockAt(bot.entity.position))
  await Promise.all([watchMobsMove(), wallInAndDigOut(bot.entities[captiveId])])
  await hit(bot.entities[cowId])
}

function fail (why) {
  console.error(why)
  process.exit(1)
}

bot.on('kicked', fail).on('error', fail)
play().then(() => process.exit(0), fail)
