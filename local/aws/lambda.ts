import type { Lambdas } from '../lambda/lambdas';
import { topologyName } from '../names';
import { AwsError, jsonBody, jsonReply, restService, type AwsService } from './service';

export function lambdaService(lambdas: Lambdas): AwsService {
  return restService({
    async 'POST /2015-03-31/functions/{name}/invocations'(call, functionName = '') {
      const name = topologyName(functionName);
      call.authorize('lambda:InvokeFunction', `function:${name}`);
      if (call.request.headers['x-amz-invocation-type'] === 'Event') {
        lambdas.invokeLater(name, jsonBody(call));
        return { status: 202 };
      }
      try {
        return jsonReply(await lambdas.invoke(name, jsonBody(call)));
      } catch (error) {
        if (error instanceof AwsError) throw error;
        return {
          ...jsonReply({ errorMessage: (error as Error).message }),
          headers: { 'x-amz-function-error': 'Unhandled' },
        };
      }
    },
  });
}
