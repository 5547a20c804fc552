// Loaded into Ambit's processes by `--profile`. One SIGUSR2 starts V8's profiler, and the next saves its profile.
import { renameSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector';

const file = `${process.env.BENCH_PROFILE_PREFIX}.${process.argv[2]}.cpuprofile`;
let session: Session | undefined;

process.on('SIGUSR2', () => {
  if (session) {
    session.post('Profiler.stop', (error, result) => {
      if (error) throw error;
      writeFileSync(`${file}.part`, JSON.stringify(result.profile));
      renameSync(`${file}.part`, file);
    });
    session.disconnect();
    session = undefined;
  } else {
    session = new Session();
    session.connect();
    session.post('Profiler.enable');
    session.post('Profiler.start');
    // Starting is slow, so the load waits for this file.
    writeFileSync(`${file}.part`, '');
  }
});
