import assert from "node:assert/strict";
import { HURRIED_REST } from "../table/model/hurry.ts";
import { Device, REST, ROUND_LENGTH, ROUNDS, Server } from "./fakes.ts";

/** The device has seat 2, which has the sixth step of each round. Bots have the other seats. */
async function afterSteps(steps: number): Promise<Device> {
  const server = new Server();
  server.bots = [0, 1];
  while (server.steps.length < steps) server.move();
  const device = new Device([2], server);
  await device.pass(1500);
  return device;
}

async function moves(device: Device, count: number): Promise<void> {
  for (let move = 0; move < count; move++) device.server.move();
  await device.pass(10 * count);
}

const lengthShown = ({ showing }: Device) => ("picture" in showing ? showing.picture.view.history.length : null);

Deno.test("a hurry shows each move briefly, also one that comes later, and ends at one's own turn", async () => {
  const device = await afterSteps(2);
  device.choose();
  await device.pass(30);
  await moves(device, 1);
  assert.equal(lengthShown(device), 3);
  device.session.hurry();
  assert.equal(lengthShown(device), 4);
  await moves(device, 1);
  await device.pass(HURRIED_REST);
  assert.equal(device.showing.is, "choosing");

  device.choose();
  await device.pass(30);
  await moves(device, 1);
  await device.pass(REST / 2);
  assert.equal(lengthShown(device), 6);
});

Deno.test("a hurry stops at the end of a round, where the next touch only ends the show", async () => {
  const device = await afterSteps(ROUND_LENGTH - 3);
  await moves(device, 5);
  device.session.hurry();
  await device.pass(2 * HURRIED_REST + 10);
  assert.deepEqual({ ...device.showing, picture: null }, { is: "interlude", asks: false, picture: null });
  device.session.hurry();
  device.session.hurry();
  await device.pass(60_000);
  assert.deepEqual({ ...device.showing, picture: null }, { is: "interlude", asks: true, picture: null });
  device.session.proceed();
  await device.pass(HURRIED_REST + 10);
  assert.equal(lengthShown(device), ROUND_LENGTH + 1);
});

Deno.test("the show that ends the game gets its time, unless it is touched itself", async () => {
  const device = await afterSteps(ROUNDS * ROUND_LENGTH - 3);
  await moves(device, 3);
  device.session.hurry();
  await device.pass(2 * HURRIED_REST + 10);
  assert.deepEqual([device.showing.is, lengthShown(device)], ["watching", ROUNDS * ROUND_LENGTH]);
  device.session.hurry();
  assert.equal(device.showing.is, "result");
});
