// zod tries `eval` when it makes an object schema, which the content security policy reports as an
// error. This is zod's way to be told before it loads: `z.config` would put it on the login page.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
